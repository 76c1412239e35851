// Shows either the sign-in form or the workbench.
import * as api from "./api.js";
import { byId } from "./dom.js";
import { setUpTheme } from "./theme.js";

const form = byId("sign-in").querySelector("form");
const problem = form.querySelector(".problem");

function showSignIn(message = "") {
  byId("workbench").hidden = true;
  byId("sign-in").hidden = false;
  problem.textContent = message;
  (form.user.value ? form.password : form.user).focus();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    await api.signIn(form.user.value, form.password.value);
    // A fresh page holds nothing of whoever was signed in before.
    location.reload();
  } catch (error) {
    form.password.value = "";
    showSignIn(error.message);
  }
});

byId("sign-out").addEventListener("click", async () => {
  await api.signOut();
  sessionStorage.clear();
  location.reload();
});

setUpTheme(byId("theme"));
if (api.hasToken()) {
  try {
    const [{ user }, { openWorkbench }] = await Promise.all([api.get("user"), import("./workbench.js")]);
    api.events.addEventListener("signed-out", () => showSignIn("Your sign-in has ended. Your script is kept."));
    byId("user").textContent = user;
    byId("workbench").hidden = false;
    await openWorkbench(user);
  } catch (error) {
    showSignIn(error.status === api.SIGNED_OUT ? "" : error.message);
  }
} else {
  showSignIn();
}
