"use strict";

// src/report/columns.ts
function columns(rows, indent = "") {
	const widths = [];
	for (const row of rows) row.forEach((cell, i) => widths[i] = Math.max(widths[i] ?? 0, cell.length));
	return rows.map((row) => (indent + row.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join("  ")).trimEnd()).join("\n");
}

Object.defineProperty(exports, "columns", {
  enumerable: true,
  get: function () {
    return columns;
  }
});