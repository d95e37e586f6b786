// The starter's board: cells that a screen reader can read, and tiles that slide over them.

import { element, place, rgb, setText } from "./elements.js";

// The same motion as src/app/tiles.
const SLIDE_MS = 100;
const GROW_MS = 140;
const POP_MS = 150;
const POP_SCALE = 1.15;
const NUDGE_MS = 170;
/** @type {Record<string, string>} */
const NUDGES = { left: "-5px 0", right: "5px 0", up: "0 -5px", down: "0 5px" };

export class Board {
  #grid = element("div", { role: "grid", tabindex: "0" });
  #tiles = element("div", { "aria-hidden": "true" });
  #drawn = "";
  element = element("div", { class: "board" }, this.#grid, this.#tiles);

  /**
   * @param {View} view
   * @param {(name: string) => string} say
   */
  draw({ board, change, speed }, say) {
    this.#grid.setAttribute("aria-label", say("board"));
    // Tiles that are on their way are left alone, unless the board itself is different.
    const wanted = JSON.stringify([board, say("empty")]);
    if (wanted !== this.#drawn) {
      this.#drawn = wanted;
      place(this.element, board.place);
      this.element.style.setProperty("--radius", `${board.radius}px`);
      this.element.style.setProperty("--tile-radius", `${board.tileRadius}px`);
      this.element.style.setProperty("--unit", `${board.tile / 100}px`);
      this.#drawCells(board, say("empty"));
      const tiles = this.#drawTiles(board);
      if (change && speed > 0) this.#animateTiles(tiles, board, change, speed);
    }
    if (change?.kind === "blocked" && speed > 0) {
      this.element.animate({ translate: ["0 0", NUDGES[change.direction] ?? "0 0", "0 0"] }, NUDGE_MS / speed);
    }
  }

  /**
   * @param {BoardView} board
   * @param {string} empty
   */
  #drawCells(board, empty) {
    const rows = this.#grid.children;
    if (rows.length !== board.rows.length || rows[0]?.children.length !== board.rows[0]?.length) {
      const cell = () => element("div", { role: "gridcell" });
      this.#grid.replaceChildren(...board.rows.map((row) => element("div", { role: "row" }, ...row.map(cell))));
    }
    board.rows.forEach((tiles, row) => {
      tiles.forEach((tile, column) => {
        const cell = /** @type {HTMLElement} */ (rows[row]?.children[column]);
        place(cell, cellPlace(board, [row, column]));
        setText(cell, tile?.value ?? empty);
      });
    });
  }

  /**
   * Puts every tile where it ends, and gives them by their cells.
   * @param {BoardView} board
   */
  #drawTiles(board) {
    /** @type {Map<string, HTMLElement>} */
    const tiles = new Map();
    board.rows.forEach((tilesOfRow, row) => {
      tilesOfRow.forEach((tile, column) => {
        if (tile) tiles.set(`${[row, column]}`, tileElement(board, tile, [row, column]));
      });
    });
    this.#tiles.replaceChildren(...tiles.values());
    return tiles;
  }

  /**
   * @param {Map<string, HTMLElement>} tiles
   * @param {BoardView} board
   * @param {Change} change
   * @param {number} speed
   */
  #animateTiles(tiles, board, change, speed) {
    const sliding = { duration: SLIDE_MS / speed, easing: "ease-out" };
    /** @type {(from: CellIndex, to: CellIndex) => PropertyIndexedKeyframes} */
    const slide = (from, to) => ({
      translate: [`${(from[1] - to[1]) * board.pitch}px ${(from[0] - to[0]) * board.pitch}px`, "0 0"],
    });
    for (const { tile, from, to, merged } of change.paths) {
      if (change.kind === "undone") {
        tiles.get(`${from}`)?.animate(slide(to, from), sliding);
      } else if (merged) {
        const half = tileElement(board, tile, to);
        this.#tiles.prepend(half);
        half.animate(slide(from, to), sliding).onfinish = () => half.remove();
        const result = tiles.get(`${to}`);
        result?.animate({ visibility: ["hidden", "hidden"] }, sliding);
        result?.animate({ scale: [1, POP_SCALE, 1] }, { delay: sliding.duration, duration: POP_MS / speed });
      } else {
        tiles.get(`${to}`)?.animate(slide(from, to), sliding);
      }
    }
    if (change.kind === "moved") {
      const growing = { delay: sliding.duration / 2, duration: GROW_MS / speed, easing: "ease-out" };
      tiles.get(`${change.spawned}`)?.animate({ scale: [0, 1] }, { ...growing, fill: "backwards" });
    }
  }
}

/**
 * @param {BoardView} board
 * @param {CellIndex} cell
 * @returns {Place}
 */
function cellPlace({ border, pitch, tile }, [row, column]) {
  return [border + column * pitch, border + row * pitch, tile, tile];
}

/**
 * @param {BoardView} board
 * @param {TileView} tile
 * @param {CellIndex} cell
 */
function tileElement(board, { label, fontSize, fill, ink, glows }, cell) {
  const style = `--fill: ${rgb(fill)}; color: ${rgb(ink)}; font-size: ${fontSize}px`;
  const tile = element("div", { class: glows ? "tile glowing" : "tile", style }, label);
  place(tile, cellPlace(board, cell));
  return tile;
}
