"""All that passes between the page and Python, as types. `web/protocol.d.ts` is generated from these."""
