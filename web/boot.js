// Runs only in a checkout that is served as it stands. The build puts boot/main.js in its place.

document.addEventListener("readystatechange", () => {
  document.body.dataset.state = "failed";
  document.body.textContent = "This copy of the game has not been built. Run: python build.py serve";
});
