// Makes the pictures in docs/images from the running game: npm run screenshots.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions, ROOT, Server } from "./server.js";

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const PICTURES = {
  game: {
    screen: DESKTOP,
    game: { moves: "111 000 221 331 122 212 300 133 211 011 033" },
  },
  points: {
    screen: { ...DESKTOP, colorScheme: "dark" },
    game: { game: "points", moves: "000 010 222 020 200 011 022 221 102 210 111" },
  },
  analysis: {
    screen: DESKTOP,
    address: "/analysis?moves=111-000-221-331",
    // Caught once some moves are proved, while the rest may still be estimates.
    act: (page) => page.locator(".cell .label:not([data-estimated])").nth(4).waitFor(),
  },
  phone: {
    screen: PHONE,
    game: { moves: "111 000 221 331 122 212" },
    act: (page) => page.locator('[data-cell="100"]').tap(),
  },
};

const server = await new Server().start();
const browser = await chromium.launch(launchOptions());
try {
  for (const [name, { screen, game, address, act }] of Object.entries(PICTURES)) {
    const page = await browser.newPage({ ...screen, reducedMotion: "reduce" });
    await page.goto(address ? server.url + address : (await server.game(game)).link);
    await page.locator(".board").waitFor();
    await act?.(page);
    await page.screenshot({ path: join(ROOT, "docs/images", `${name}.png`) });
    await page.close();
  }
} finally {
  await browser.close();
  await server.remove();
}
