// The second click of a double click can land on the page that the first one brought, where
// another button now stands. Not a module, so that it runs before any button is drawn.
addEventListener(
  "click",
  (event) => event.detail > 1 && event.target.closest("button") && event.preventDefault(),
  true,
);
