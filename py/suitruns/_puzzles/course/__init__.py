"""The course's lessons and their exercises. See docs/course.md."""
