// Starts the page: its screens, its menu and its theme.

import { onReachability } from "./core/api.js";
import { find } from "./core/dom.js";
import { onPreferences, preferences } from "./core/preferences.js";
import { startRouter } from "./core/router.js";
import { openSettings } from "./pages/settings.js";
import { openSetup } from "./play/setup.js";

function applyTheme() {
  document.documentElement.dataset.theme = preferences().theme;
}
applyTheme();
onPreferences(applyTheme);

onReachability((reachable) => {
  find("#connection").textContent = reachable ? "" : "The server is away. Reconnecting…";
});

const menu = find("#menu");
menu.addEventListener("click", () => menu.togglePopover(false));
// The press that closes the menu must not also play the cell under it.
let menuWasOpen = false;
find("main").addEventListener("pointerdown", () => {
  menuWasOpen = menu.matches(":popover-open");
});
find("main").addEventListener(
  "click",
  (event) => {
    if (!menuWasOpen || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
find("#settings").addEventListener("click", openSettings);
find("#play-a-friend").addEventListener("click", () => openSetup("friend"));

// To add a screen, add its route here and its link to the menu in index.html.
startRouter([
  { path: /^\/$/, load: () => import("./play/home.js") },
  { path: /^\/game\/(\w+)$/, load: () => import("./play/game.js") },
  { path: /^\/games$/, load: () => import("./pages/games.js") },
  { path: /^\/rules$/, load: () => import("./pages/rules.js") },
  { path: /^\/analysis$/, load: () => import("./learn/analysis.js") },
  { path: /^\/review(?:\/(\w+))?$/, load: () => import("./learn/review.js") },
  { path: /^\/puzzles$/, load: () => import("./learn/puzzles.js") },
  { path: /^\/learn$/, load: () => import("./learn/lesson.js") },
]);
