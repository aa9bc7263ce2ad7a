"""The page's scripts and styles, bundled by esbuild and written for the browsers that web/package.json lists."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from .cache import cache_folder, cached
from .packages import npm_files, npm_pin
from .programs import run
from .sources import Files, prefixed, read_tree, write_tree

_LOWER_STYLES = Path(__file__).with_name("lower_styles.mjs")
# The boot script is for older browsers still, to tell them that they are too old.
_BOOT_TARGET = "es2018"
# In place of web/tsconfig.json, which esbuild would read in a checkout and not find in an installed package.
_STRICT = '--tsconfig-raw={"compilerOptions":{"strict":true}}'


def bundles(web: Files, style_sheets: list[str]) -> Files:
    """main.js, styles.css, worker.js and fetcher.js; and boot.js and sw.js, which are classic scripts."""
    oldest = dict(entry.split(" >= ") for entry in json.loads(web["package.json"])["browserslist"])
    target = "--target=" + ",".join(browser + version for browser, version in oldest.items())
    imports = "".join(f'@import "./{name}";' for name in style_sheets)
    decoder = prefixed("node_modules/brotli-dec-wasm/", npm_files("brotli-dec-wasm", ["package.json", "pkg/*.js"]))
    # Programs may not be allowed to run from the system's temporary folder.
    with TemporaryDirectory(dir=cache_folder()) as name:
        folder = Path(name)
        write_tree(folder, {**web, **decoder, "styles.css": imports.encode()})
        program = _install_esbuild(folder)

        def esbuild(*arguments: str) -> None:
            options = ("--bundle", "--charset=utf8", "--outdir=out", "--log-level=error", _STRICT)
            run("bundle the page", program, *options, *arguments, cwd=folder)

        modules = ("main=main.js", "worker=workers/worker.js", "fetcher=workers/fetcher.js")
        esbuild(*modules, "--minify", "--format=esm", target)
        esbuild("sw=workers/sw.js", "--minify", target)
        esbuild("boot=boot/main.js", "--minify", f"--target={_BOOT_TARGET}")
        esbuild("styles.css")
        files = read_tree(folder / "out")
    return {**files, "styles.css": _lowered(files["styles.css"], oldest)}


def _install_esbuild(folder: Path) -> str:
    platform = run("build the site", "node", "--print", "`${process.platform}-${process.arch}`").strip()
    ((name, program),) = npm_files(f"@esbuild/{platform}", ["bin/esbuild", "esbuild.exe"]).items()
    write_tree(folder, {name: program})
    (folder / name).chmod(0o755)
    return str(folder / name)


def _lowered(styles: bytes, oldest: dict[str, str]) -> bytes:
    """esbuild leaves `light-dark()` as it is, and Lightning CSS does not."""
    browsers = [f"{browser} {version}" for browser, version in oldest.items()]
    files = {"styles.css": styles, _LOWER_STYLES.name: _LOWER_STYLES.read_bytes()}

    def lower() -> bytes:
        with TemporaryDirectory() as folder:
            package = prefixed("node_modules/lightningcss-wasm/", npm_files("lightningcss-wasm", ["*"]))
            write_tree(Path(folder), files | package)
            return run("lower the styles", "node", _LOWER_STYLES.name, *browsers, cwd=Path(folder)).encode()

    return cached("styles", {**files, "for": repr((browsers, npm_pin("lightningcss-wasm"))).encode()}, lower)
