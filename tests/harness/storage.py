"""The browser's storage and web/storage.js, for tests without a browser."""

import json


class Storage(dict):
    """Shared by the tabs of one device. `room` is its quota in characters; none at all means blocked."""

    room = None

    @property
    def size(self):
        return sum(len(key) + len(text) for key, text in self.items())

    def put(self, key, text):
        if text is None:
            self.pop(key, None)
            return True
        growth = len(text) - len(self[key]) if key in self else len(key) + len(text)
        if self.room is not None and growth > 0 and self.size + growth > self.room:
            return False
        self[key] = text
        return True


class Carrier:
    """One tab's web/storage.js. The storage may be a plain dict, which never fills."""

    def __init__(self, storage):
        self.storage, self.known, self.waiting = storage, {}, []
        self.state = self._told = "saved"

    def read_changes(self):
        keys = sorted({*self.storage, *self.known})
        changes = {key: self.storage.get(key) for key in keys if self.storage.get(key) != self.known.get(key)}
        self.known = dict(self.storage)
        return changes

    def write(self, writes):
        """What Python has to hear, if anything."""
        writes, trial = json.loads(json.dumps(writes or {})), None
        self._make(writes.get("first", []))
        if "queued" in writes or self.waiting:
            self.waiting = self._make(self.waiting + writes.get("queued", []))
            self.state = ("full" if self.storage else "blocked") if self.waiting else "saved"
        if "trial" in writes:
            trial = not self.waiting and self._make_all_or_none(writes["trial"])
        if trial is None and self.state == self._told:
            return None
        self._told = self.state
        return {"state": self.state, "trial": trial}

    def _make(self, writes):
        for index, (key, text) in enumerate(writes):
            if not self._put(self.storage, key, text):
                return writes[index:]
            self._put(self.known, key, text)
        return []

    def _make_all_or_none(self, writes):
        net = {write[0]: write for write in writes}.values()
        texts = [write for write in net if write[1] is not None]
        undoing = [(key, self.storage.get(key)) for key, _ in texts]
        unmade = self._make(texts)
        self._make(undoing[: -len(unmade)][::-1] if unmade else [write for write in net if write[1] is None])
        return not unmade

    @staticmethod
    def _put(texts, key, text):
        if isinstance(texts, Storage):
            return texts.put(key, text)
        if text is None:
            texts.pop(key, None)
        else:
            texts[key] = text
        return True
