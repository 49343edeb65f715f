// Posts the token of a sign-in link, which stands after the # so that no log ever sees it.

function signIn() {
  if (!location.hash.startsWith("#token=")) return;
  const form = document.getElementById("sign-in");
  form.elements.token.value = new URLSearchParams(location.hash.slice(1)).get("token");
  history.replaceState(null, "", location.pathname);
  form.submit();
}

addEventListener("hashchange", signIn);
signIn();
