"""Turning the checkout's index.html into a release's."""

import base64
import hashlib
import html
import json
import re
from collections.abc import Mapping
from urllib.parse import urljoin

from .._errors import BuildError

_BOOT_TAG = '<script src="web/boot.js"></script>'
_STYLE_SHEET = re.compile(r'\s*<link rel="stylesheet" href="web/([^"]+)">')


def style_sheets(source: str) -> list[str]:
    return _STYLE_SHEET.findall(source)


def release_page(source: str, boot: str, folder: str, listing: Mapping[str, object]) -> str:
    """The page with its scripts and styles bundled in `folder`, and with what the boot script is to download."""
    # Inline, the boot script needs no download of its own that could fail unreported. The policy admits it by its hash.
    digest = base64.b64encode(hashlib.sha256(boot.encode()).digest()).decode()
    page = replace_once(source, "script-src 'self'", f"script-src 'self' 'sha256-{digest}'")
    page = replace_once(_STYLE_SHEET.sub("", page), '"web/main.js"', f'"{folder}main.js"')
    head = [
        f'<script id="listing" type="application/json">{json.dumps(listing)}</script>',
        f"<script>{boot}</script>",
        f'<link rel="stylesheet" href="{folder}styles.css">',
    ]
    return replace_once(page, _BOOT_TAG, "\n".join(head))


def with_link_preview(page: str, site_url: str) -> str:
    """Messaging apps want whole addresses, which only the person who publishes the site knows."""
    if not site_url:
        return re.sub(r'\s*<meta property="og:url"[^>]*>', "", page)
    folder = site_url.removesuffix("/") + "/"
    address = r'(<meta property="og:(?:url|image)" content=")([^"]*)'
    return re.sub(address, lambda tag: tag[1] + html.escape(urljoin(folder, tag[2])), page)


def with_meta(page: str, name: str, content: str) -> str:
    start = f'<meta name="{name}" content="'
    return replace_once(page, f'{start}"', f'{start}{html.escape(content)}"')


def replace_once(text: str, old: str, new: str) -> str:
    if text.count(old) != 1:
        raise BuildError(f"the page's sources must hold {old} exactly once")
    return text.replace(old, new)
