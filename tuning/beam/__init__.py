"""The tuner of the Spider solver's weights. docs/solver-spider.md gives its command and cost."""
