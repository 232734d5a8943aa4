"""Pictures of messages as the demo draws them, in Chromium at a small phone's width."""

import shutil
from base64 import b64encode
from contextlib import asynccontextmanager
from io import BytesIO

from PIL import Image, ImageDraw

from bot.cli.demo import EMOJI_STYLE, emoji_assets

WIDTH, TALLEST = 360, 1400
GROUNDS = {"dark": (50, 51, 57), "light": (255, 255, 255)}
LIGHT = """
.light { --discord-text: #2e3338; --discord-muted: #5c5e66; --discord-subtle: #4e5058; background: #fff;
  --component-surface: #f2f3f5; --component-border: #dcdde1; --button-alt: #dfe0e4; --code-surface: #e3e5f0; }
.light :is(.message-content, .text-display, h3, code, .button-style-2) { color: #2e3338 !important }
#preview-app:has(.light) { background: #fff }
.light .mention { color: #3c45a5 !important }
"""
"""The demo has only a dark theme, so this stands in for Discord's light one."""
_DRAW = """
async ({snapshot, files, theme, now}) => {
  const {renderMessage} = await import("/messages.js");
  for (const other of document.getElementById("focused-content").parentNode.children)
    other.style.display = "none";
  document.getElementById("easel")?.remove();
  const easel = document.createElement("article"), pendingMedia = [];
  document.getElementById("focused-content").after(easel);
  renderMessage(easel, snapshot.messages[snapshot.targetId], {
    assets: snapshot.assets, viewerId: snapshot.viewerId, drafts: new Map(), pendingMedia,
    locale: "en-US", timezone: "UTC", presentationTime: now,
    loadAsset: (id) => fetch(files[snapshot.assets[id].filename]).then((got) => got.blob())
      .then(URL.createObjectURL),
  });
  easel.id = "easel";
  easel.classList.add("message-surface", theme);
  await Promise.all(pendingMedia);
  await document.fonts.ready;
  if (easel.querySelector(".media-unavailable, .emoji-unavailable")) throw Error("a picture was not drawn");
}
"""


def _as_url(png):
    return f"data:image/png;base64,{b64encode(png).decode()}"


class Camera:
    """SimCord's own screenshot loads a page and its fonts each time, which takes seconds. This keeps one."""

    def __init__(self, env, preview, page):
        self._env, self._preview, self._page = env, preview, page
        self._emojis = {name: _as_url(data) for name, data in emoji_assets(env).values()}

    async def shoot(self, shown, person, theme="dark"):
        self._preview._python.viewer = person.actor
        await self._preview.show(shown.handle)
        files = {name: _as_url(data) for name, data in (await shown.files()).items()}
        files |= {
            name: self._emojis[name] for name in self._emojis if name[:-4] in str(shown.stored.components)
        }
        snapshot, now = await self._preview.snapshot(), self._env.now().isoformat()
        await self._page.evaluate(_DRAW, {"snapshot": snapshot, "files": files, "theme": theme, "now": now})
        return Image.open(BytesIO(await self._page.locator("#easel").screenshot())).convert("RGB")


@asynccontextmanager
async def camera(room, people):
    from playwright.async_api import async_playwright

    viewers = [person.actor for person in people]
    room.env.backend.bot_user.name = "Crazy Eights"
    size = {"display": "fixed", "width": WIDTH, "height": TALLEST}
    demo = room.env.preview(room.channel, viewers=viewers, assets=emoji_assets(room.env), **size)
    async with demo as preview, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page(viewport={"width": 1000, "height": TALLEST + 200}, bypass_csp=True)
        await page.goto(preview.url)
        await page.wait_for_function("() => window.simcordPreview?.ready")
        await page.add_style_tag(content=LIGHT + EMOJI_STYLE)
        await page.route("**/api/**", lambda route: None)  # Its own polling would redraw the page.
        yield Camera(room.env, preview, page)
        await browser.close()


def contact_sheet(shots, theme="dark", across=5):
    """Captioned pictures in rows."""
    rows = [shots[start : start + across] for start in range(0, len(shots), across)]
    heights = [max(image.height for _, image in row) + 24 for row in rows]
    sheet = Image.new("RGB", (WIDTH * min(across, len(shots)), sum(heights)), GROUNDS[theme])
    for down, row in enumerate(rows):
        for along, (caption, image) in enumerate(row):
            left, top = along * WIDTH, sum(heights[:down])
            sheet.paste(image, (left, top + 18))
            ImageDraw.Draw(sheet).text((left + 8, top + 4), f"{caption}: {image.height} px", (140, 140, 150))
    return sheet
