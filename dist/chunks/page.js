"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_fitting = require("./fitting.js");
const require_tables = require("./tables.js");
const require_markup = require("./markup.js");
const require_plural = require("./plural.js");
const require_wording = require("./wording.js");
const require_lines = require("./lines.js");
const require_files = require("./files3.js");
const require_json = require("./json.js");
const require_run = require("./run.js");
const require_verdict = require("./verdict.js");
const require_task_rows = require("./task-rows.js");
const require_questions = require("./questions.js");
const require_terminal = require("./terminal.js");

// src/report/page/blocks.ts
const MAX_ROWS = 500;
const MAX_PROSE_LENGTH = 2e3;
const isExcerpt = /^ *\d* │ /;
function section(heading, ...content) {
	return require_markup.element("section", { "aria-label": heading }, require_markup.element("h2", {}, heading), content);
}
function prose(text) {
	return require_wording.splitAtCode(require_wording.clip(text, MAX_PROSE_LENGTH)).map((piece, index) => index % 2 === 1 ? require_markup.element("code", {}, piece) : piece);
}
function preformatted(lines, className) {
	const painted = lines.map((line) => {
		const text = line.map((piece) => typeof piece === "string" ? piece : piece[1]).join("");
		const pieces = line.map((piece) => typeof piece === "string" ? piece : require_markup.element("span", { class: piece[0] }, piece[1]));
		return isExcerpt.test(text) ? require_markup.element("samp", {}, pieces, "\n") : [pieces, "\n"];
	});
	return require_markup.element("pre", { class: className }, painted);
}
function grid(header, rows, className) {
	const row = (cells, tag) => require_markup.element("tr", {}, cells.map((cell) => require_markup.element(tag, {}, cell)));
	const table = require_markup.element("table", { class: className }, row(header, "th"), rows.map((cells) => row(cells, "td")));
	return require_markup.element("div", { class: "wide" }, table);
}
function tableSection({ heading, columns, rows }) {
	const shown = rows.slice(0, 500).map((cells) => cells.map(prose));
	return rows.length > 0 && section(heading, grid(columns, shown), leftOut(rows.length - shown.length, "row"));
}
function leftOut(count, noun) {
	return count > 0 && require_markup.element("p", { class: "dim" }, `There is no room here for ${require_plural.plural(count, `more ${noun}`)}.`);
}

// node_modules/@dagrejs/dagre/dist/dagre.esm.js
var Ce = Object.defineProperty;
var Mn = (e, n, t) => n in e ? Ce(e, n, {
	enumerable: !0,
	configurable: !0,
	writable: !0,
	value: t
}) : e[n] = t;
var Rn = (e, n) => {
	for (var t in n) Ce(e, t, {
		get: n[t],
		enumerable: !0
	});
};
var Te = (e, n, t) => Mn(e, typeof n != "symbol" ? n + "" : n, t);
var oe = {};
Rn(oe, {
	Graph: () => C,
	alg: () => z
});
var In = Object.defineProperty, Re = (e, n) => {
	for (var t in n) In(e, t, {
		get: n[t],
		enumerable: !0
	});
}, K = class {
	constructor(e) {
		this._isDirected = !0, this._isMultigraph = !1, this._isCompound = !1, this._nodes = Object.create(null), this._in = Object.create(null), this._preds = Object.create(null), this._out = Object.create(null), this._sucs = Object.create(null), this._edgeObjs = Object.create(null), this._edgeLabels = Object.create(null), this._nodeCount = 0, this._edgeCount = 0, this._defaultNodeLabelFn = () => {}, this._defaultEdgeLabelFn = () => {}, e && (this._isDirected = "directed" in e ? e.directed : !0, this._isMultigraph = "multigraph" in e ? e.multigraph : !1, this._isCompound = "compound" in e ? e.compound : !1), this._isCompound && (this._parent = Object.create(null), this._children = Object.create(null), this._children["\0"] = Object.create(null));
	}
	isDirected() {
		return this._isDirected;
	}
	isMultigraph() {
		return this._isMultigraph;
	}
	isCompound() {
		return this._isCompound;
	}
	setGraph(e) {
		return this._label = e, this;
	}
	graph() {
		return this._label;
	}
	setDefaultNodeLabel(e) {
		return typeof e != "function" ? this._defaultNodeLabelFn = () => e : this._defaultNodeLabelFn = e, this;
	}
	nodeCount() {
		return this._nodeCount;
	}
	nodes() {
		return Object.keys(this._nodes);
	}
	sources() {
		return this.nodes().filter((e) => this.inEdges(e).length === 0);
	}
	sinks() {
		return this.nodes().filter((e) => this.outEdges(e).length === 0);
	}
	setNodes(e, n) {
		let t = arguments.length > 1;
		return e.forEach((r) => {
			t ? this.setNode(r, n) : this.setNode(r);
		}), this;
	}
	setNode(e, n) {
		return e in this._nodes ? (arguments.length > 1 && (this._nodes[e] = n), this) : (this._nodes[e] = arguments.length > 1 ? n : this._defaultNodeLabelFn(e), this._isCompound && (this._parent[e] = "\0", this._children[e] = Object.create(null), this._children["\0"][e] = !0), this._in[e] = Object.create(null), this._preds[e] = Object.create(null), this._out[e] = Object.create(null), this._sucs[e] = Object.create(null), ++this._nodeCount, this);
	}
	node(e) {
		return this._nodes[e];
	}
	hasNode(e) {
		return e in this._nodes;
	}
	removeNode(e) {
		if (e in this._nodes) {
			let n = (t) => this.removeEdge(this._edgeObjs[t]);
			delete this._nodes[e], this._isCompound && (this._removeFromParentsChildList(e), delete this._parent[e], this.children(e).forEach((t) => {
				this.setParent(t);
			}), delete this._children[e]), Object.keys(this._in[e]).forEach(n), delete this._in[e], delete this._preds[e], Object.keys(this._out[e]).forEach(n), delete this._out[e], delete this._sucs[e], --this._nodeCount;
		}
		return this;
	}
	setParent(e, n) {
		if (!this._isCompound) throw new Error("Cannot set parent in a non-compound graph");
		if (e += "", n === void 0) n = "\0";
		else {
			n += "";
			for (let t = n; t !== void 0; t = this.parent(t)) if (t === e) throw new Error("Setting " + n + " as parent of " + e + " would create a cycle");
			this.setNode(n);
		}
		return this.setNode(e), this._removeFromParentsChildList(e), this._parent[e] = n, this._children[n][e] = !0, this;
	}
	parent(e) {
		if (this._isCompound) {
			let n = this._parent[e];
			if (n !== "\0") return n;
		}
	}
	children(e = "\0") {
		if (this._isCompound) {
			let n = this._children[e];
			if (n) return Object.keys(n);
		} else {
			if (e === "\0") return this.nodes();
			if (this.hasNode(e)) return [];
		}
		return [];
	}
	predecessors(e) {
		let n = this._preds[e];
		if (n) return Object.keys(n);
	}
	successors(e) {
		let n = this._sucs[e];
		if (n) return Object.keys(n);
	}
	neighbors(e) {
		let n = this.predecessors(e);
		if (n) {
			let t = new Set(n), r = this.successors(e);
			if (r) for (let o of r) t.add(o);
			return Array.from(t.values());
		}
	}
	isLeaf(e) {
		var n;
		let t;
		return this.isDirected() ? t = this.successors(e) : t = this.neighbors(e), ((n = t == null ? void 0 : t.length) != null ? n : 0) === 0;
	}
	filterNodes(e) {
		let n = new this.constructor({
			directed: this._isDirected,
			multigraph: this._isMultigraph,
			compound: this._isCompound
		});
		n.setGraph(this.graph()), Object.entries(this._nodes).forEach(([o, i]) => {
			e(o) && n.setNode(o, i);
		}), Object.values(this._edgeObjs).forEach((o) => {
			n.hasNode(o.v) && n.hasNode(o.w) && n.setEdge(o, this.edge(o));
		});
		let t = Object.create(null), r = (o) => {
			let i = this.parent(o);
			return i == null || n.hasNode(i) ? (t[o] = i, i) : i in t ? t[i] : r(i);
		};
		return this._isCompound && n.nodes().forEach((o) => n.setParent(o, r(o))), n;
	}
	setDefaultEdgeLabel(e) {
		return typeof e != "function" ? this._defaultEdgeLabelFn = () => e : this._defaultEdgeLabelFn = e, this;
	}
	edgeCount() {
		return this._edgeCount;
	}
	edges() {
		return Object.values(this._edgeObjs);
	}
	setPath(e, n) {
		if (e.length === 0) return this;
		let t = arguments.length > 1;
		return e.reduce((r, o) => (t ? this.setEdge(r, o, n) : this.setEdge(r, o), o)), this;
	}
	setEdge(e, n, t, r) {
		let o, i, s, a, d = !1;
		typeof e == "object" && e !== null && "v" in e ? (o = e.v, i = e.w, s = e.name, arguments.length === 2 && (a = n, d = !0)) : (o = e, i = n, s = r, arguments.length > 2 && (a = t, d = !0)), o = "" + o, i = "" + i, s !== void 0 && (s = "" + s);
		let l = X(this._isDirected, o, i, s);
		if (l in this._edgeLabels) return d && (this._edgeLabels[l] = a), this;
		if (s !== void 0 && !this._isMultigraph) throw new Error("Cannot set a named edge when isMultigraph = false");
		this.setNode(o), this.setNode(i), this._edgeLabels[l] = d ? a : this._defaultEdgeLabelFn(o, i, s);
		let u = Pn(this._isDirected, o, i, s);
		return o = u.v, i = u.w, Object.freeze(u), this._edgeObjs[l] = u, Se(this._preds[i], o), Se(this._sucs[o], i), this._in[i][l] = u, this._out[o][l] = u, this._edgeCount++, this;
	}
	edge(e, n, t) {
		let r = arguments.length === 1 ? re(this._isDirected, e) : X(this._isDirected, e, n, t);
		return this._edgeLabels[r];
	}
	edgeAsObj(e, n, t) {
		let r = arguments.length === 1 ? this.edge(e) : this.edge(e, n, t);
		return typeof r != "object" || r === null ? { label: r } : r;
	}
	hasEdge(e, n, t) {
		return (arguments.length === 1 ? re(this._isDirected, e) : X(this._isDirected, e, n, t)) in this._edgeLabels;
	}
	removeEdge(e, n, t) {
		let r = arguments.length === 1 ? re(this._isDirected, e) : X(this._isDirected, e, n, t), o = this._edgeObjs[r];
		if (o) {
			let i = o.v, s = o.w;
			delete this._edgeLabels[r], delete this._edgeObjs[r], Me(this._preds[s], i), Me(this._sucs[i], s), delete this._in[s][r], delete this._out[i][r], this._edgeCount--;
		}
		return this;
	}
	inEdges(e, n) {
		return this.isDirected() ? this.filterEdges(this._in[e], e, n) : this.nodeEdges(e, n);
	}
	outEdges(e, n) {
		return this.isDirected() ? this.filterEdges(this._out[e], e, n) : this.nodeEdges(e, n);
	}
	nodeEdges(e, n) {
		if (e in this._nodes) return this.filterEdges(Object.assign(Object.create(null), this._in[e], this._out[e]), e, n);
	}
	_removeFromParentsChildList(e) {
		delete this._children[this._parent[e]][e];
	}
	filterEdges(e, n, t) {
		if (!e) return;
		let r = Object.values(e);
		return t == null ? r : r.filter((o) => o.v === n && o.w === t || o.v === t && o.w === n);
	}
};
function Se(e, n) {
	e[n] ? e[n]++ : e[n] = 1;
}
function Me(e, n) {
	e[n] !== void 0 && !--e[n] && delete e[n];
}
function X(e, n, t, r) {
	let o = "" + n, i = "" + t;
	if (!e && o > i) {
		let s = o;
		o = i, i = s;
	}
	return o + "" + i + "" + (r === void 0 ? "\0" : r);
}
function Pn(e, n, t, r) {
	let o = "" + n, i = "" + t;
	if (!e && o > i) {
		let a = o;
		o = i, i = a;
	}
	let s = {
		v: o,
		w: i
	};
	return r != null && (s.name = r), s;
}
function re(e, n) {
	return X(e, n.v, n.w, n.name);
}
Re({}, {
	read: () => Yn,
	write: () => Dn
});
function Dn(e) {
	let n = {
		options: {
			directed: e.isDirected(),
			multigraph: e.isMultigraph(),
			compound: e.isCompound()
		},
		nodes: An(e),
		edges: Vn(e)
	}, t = e.graph();
	return t !== void 0 && (n.value = structuredClone(t)), n;
}
function An(e) {
	return e.nodes().map((n) => {
		let t = e.node(n), r = e.parent(n), o = { v: n };
		return t !== void 0 && (o.value = t), r !== void 0 && (o.parent = r), o;
	});
}
function Vn(e) {
	return e.edges().map((n) => {
		let t = e.edge(n), r = {
			v: n.v,
			w: n.w
		};
		return n.name !== void 0 && (r.name = n.name), t !== void 0 && (r.value = t), r;
	});
}
function Yn(e) {
	let n = new K(e.options);
	return e.value !== void 0 && n.setGraph(e.value), e.nodes.forEach((t) => {
		n.setNode(t.v, t.value), t.parent != null && n.setParent(t.v, t.parent);
	}), e.edges.forEach((t) => {
		n.setEdge({
			v: t.v,
			w: t.w,
			name: t.name
		}, t.value);
	}), n;
}
var z = {};
Re(z, {
	CycleException: () => J,
	bellmanFord: () => Ie,
	components: () => Xn,
	dijkstra: () => U,
	dijkstraAll: () => qn,
	findCycles: () => Un,
	floydWarshall: () => Kn,
	isAcyclic: () => Zn,
	postorder: () => rt,
	preorder: () => ot,
	prim: () => it,
	shortestPaths: () => st,
	tarjan: () => Fe,
	topsort: () => Ae
});
var Wn = () => 1;
function Ie(e, n, t, r) {
	return Bn(e, String(n), t || Wn, r || function(o) {
		var i;
		return (i = e.outEdges(o)) != null ? i : [];
	});
}
function Bn(e, n, t, r) {
	let o = Object.create(null), i, s = 0, a = e.nodes(), d = function(c, f) {
		let h = c.v === f ? c.w : c.v, p = o[f], g = o[h];
		if (!p || !g) return;
		let y = t(c);
		p.distance + y < g.distance && (o[h] = {
			distance: p.distance + y,
			predecessor: f
		}, i = !0);
	}, l = function() {
		a.forEach(function(c) {
			r(c).forEach(function(f) {
				d(f, c);
			});
		});
	};
	a.forEach(function(c) {
		o[c] = {
			distance: c === n ? 0 : Number.POSITIVE_INFINITY,
			predecessor: ""
		};
	});
	let u = a.length;
	for (let c = 1; c < u && (i = !1, s++, l(), !!i); c++);
	if (s === u - 1 && (i = !1, l(), i)) throw new Error("The graph contains a negative weight cycle");
	return o;
}
function Xn(e) {
	let n = /* @__PURE__ */ new Set(), t = [], r;
	function o(i) {
		var s, a;
		n.has(i) || (n.add(i), r.push(i), (s = e.successors(i)) == null || s.forEach(o), (a = e.predecessors(i)) == null || a.forEach(o));
	}
	return e.nodes().forEach(function(i) {
		r = [], o(i), r.length && t.push(r);
	}), t;
}
var Pe = class {
	constructor() {
		this._arr = [], this._keyIndices = /* @__PURE__ */ new Map();
	}
	size() {
		return this._arr.length;
	}
	keys() {
		return this._arr.map((e) => e.key);
	}
	has(e) {
		return this._keyIndices.has(String(e));
	}
	priority(e) {
		let n = this._keyIndices.get(String(e));
		if (n !== void 0) return this._arr[n].priority;
	}
	min() {
		if (this.size() === 0) throw new Error("Queue underflow");
		return this._arr[0].key;
	}
	add(e, n) {
		let t = this._keyIndices, r = String(e);
		if (!t.has(r)) {
			let o = this._arr, i = o.length;
			return t.set(r, i), o.push({
				key: r,
				priority: n
			}), this._decrease(i), !0;
		}
		return !1;
	}
	removeMin() {
		if (this.size() === 0) throw new Error("Queue underflow");
		this._swap(0, this._arr.length - 1);
		let e = this._arr.pop();
		return this._keyIndices.delete(e.key), this._heapify(0), e.key;
	}
	decrease(e, n) {
		let t = this._keyIndices.get(String(e));
		if (t === void 0) throw new Error(`Key not found: ${e}`);
		let r = this._arr[t].priority;
		if (n > r) throw new Error(`New priority is greater than current priority. Key: ${e} Old: ${r} New: ${n}`);
		this._arr[t].priority = n, this._decrease(t);
	}
	_heapify(e) {
		let n = this._arr, t = 2 * e, r = t + 1, o = e;
		t < n.length && (o = n[t].priority < n[o].priority ? t : o, r < n.length && (o = n[r].priority < n[o].priority ? r : o), o !== e && (this._swap(e, o), this._heapify(o)));
	}
	_decrease(e) {
		let n = this._arr, t = n[e].priority, r;
		for (; e !== 0 && (r = e >> 1, !(n[r].priority < t));) this._swap(e, r), e = r;
	}
	_swap(e, n) {
		let t = this._arr, r = this._keyIndices, o = t[e], i = t[n];
		t[e] = i, t[n] = o, r.set(i.key, e), r.set(o.key, n);
	}
}, zn = () => 1;
function U(e, n, t, r) {
	let o = function(i) {
		var s;
		return (s = e.outEdges(i)) != null ? s : [];
	};
	return Hn(e, String(n), t || zn, r || o);
}
function Hn(e, n, t, r) {
	let o = Object.create(null), i = new Pe(), s, a, d = function(l) {
		let u = l.v !== s ? l.v : l.w, c = o[u];
		if (!c) return;
		let f = t(l), h = a.distance + f;
		if (f < 0) throw new Error("dijkstra does not allow negative edge weights. Bad edge: " + l + " Weight: " + f);
		h < c.distance && (c.distance = h, c.predecessor = s, i.decrease(u, h));
	};
	for (e.nodes().forEach(function(l) {
		let u = l === n ? 0 : Number.POSITIVE_INFINITY;
		o[l] = {
			distance: u,
			predecessor: ""
		}, i.add(l, u);
	}); i.size() > 0;) {
		s = i.removeMin();
		let l = o[s];
		if (!l || l.distance === Number.POSITIVE_INFINITY) break;
		a = l, r(s).forEach(d);
	}
	return o;
}
function qn(e, n, t) {
	return e.nodes().reduce(function(r, o) {
		return r[o] = U(e, o, n, t), r;
	}, Object.create(null));
}
function Fe(e) {
	return De(e, (n, t) => {
		var r;
		(r = e.successors(t)) == null || r.forEach((o) => n(o));
	});
}
function $n(e) {
	return De(e, (n, t, r) => {
		var o;
		(o = e.nodeEdges(t)) == null || o.forEach((i) => {
			i !== r && n(i.v === t ? i.w : i.v, i);
		});
	});
}
function De(e, n) {
	let t = 0, r = [], o = /* @__PURE__ */ new Map(), i = [];
	function s(a, d) {
		let l = {
			onStack: !0,
			lowlink: t,
			index: t++
		};
		if (o.set(a, l), r.push(a), n((u, c) => {
			if (o.has(u)) {
				let f = o.get(u);
				f != null && f.onStack && (l.lowlink = Math.min(l.lowlink, f.index));
			} else {
				s(u, c);
				let f = o.get(u);
				f && (l.lowlink = Math.min(l.lowlink, f.lowlink));
			}
		}, a, d), l.lowlink === l.index) {
			let u = [], c;
			do {
				c = r.pop();
				let f = o.get(c);
				f && (f.onStack = !1), u.push(c);
			} while (a !== c);
			i.push(u);
		}
	}
	return e.nodes().forEach(function(a) {
		o.has(a) || s(a);
	}), i;
}
function Un(e) {
	let n;
	return e.isDirected() ? n = Fe(e) : n = $n(e), n.filter(function(t) {
		var r;
		let o = t[0];
		return o ? t.length > 1 || t.length === 1 && ((r = e.outEdges(o, o)) != null ? r : []).length > 0 : !1;
	});
}
var Jn = () => 1;
function Kn(e, n, t) {
	return Qn(e, n || Jn, t || function(r) {
		var o;
		return (o = e.outEdges(r)) != null ? o : [];
	});
}
function Qn(e, n, t) {
	let r = Object.create(null), o = e.nodes();
	return o.forEach(function(i) {
		let s = Object.create(null);
		r[i] = s, s[i] = {
			distance: 0,
			predecessor: ""
		}, o.forEach(function(a) {
			i !== a && (s[a] = {
				distance: Number.POSITIVE_INFINITY,
				predecessor: ""
			});
		}), t(i).forEach(function(a) {
			let d = a.v === i ? a.w : a.v, l = n(a), u = s[d];
			(!u || l < u.distance) && (s[d] = {
				distance: l,
				predecessor: i
			});
		});
	}), o.forEach(function(i) {
		let s = r[i];
		s && o.forEach(function(a) {
			let d = r[a];
			d && o.forEach(function(l) {
				let u = d[i], c = s[l], f = d[l];
				if (u && c && f) {
					let h = u.distance + c.distance;
					h < f.distance && (f.distance = h, f.predecessor = c.predecessor);
				}
			});
		});
	}), r;
}
var J = class extends Error {
	constructor(e) {
		super(e), this.name = "CycleException";
	}
};
function Ae(e) {
	let n = /* @__PURE__ */ new Set(), t = /* @__PURE__ */ new Set(), r = [];
	function o(i) {
		var s;
		if (t.has(i)) throw new J();
		n.has(i) || (t.add(i), n.add(i), (s = e.predecessors(i)) == null || s.forEach(o), t.delete(i), r.push(i));
	}
	if (e.sinks().forEach(o), n.size !== e.nodeCount()) throw new J();
	return r;
}
function Zn(e) {
	if (e.isDirected()) {
		try {
			Ae(e);
		} catch (n) {
			if (n instanceof J) return !1;
			throw n;
		}
		return !0;
	}
	return et(e);
}
function et(e) {
	let n = /* @__PURE__ */ new Set();
	function t(r, o) {
		var i;
		n.add(r);
		for (let s of (i = e.nodeEdges(r)) != null ? i : []) {
			if (s === o) continue;
			let a = s.v === r ? s.w : s.v;
			if (n.has(a) || t(a, s)) return !0;
		}
		return !1;
	}
	for (let r of e.nodes()) if (!n.has(r) && t(r)) return !1;
	return !0;
}
function nt(e, n, t, r, o) {
	Array.isArray(n) || (n = [n]);
	let i = ((a) => {
		var d;
		return (d = e.isDirected() ? e.successors(a) : e.neighbors(a)) != null ? d : [];
	}), s = /* @__PURE__ */ new Set();
	return n.forEach(function(a) {
		if (!e.hasNode(a)) throw new Error("Graph does not have node: " + a);
		o = tt(a, t === "post", s, i, r, o);
	}), o;
}
function tt(e, n, t, r, o, i) {
	if (t.has(e)) return i;
	let s = [], a = (d) => {
		t.add(d), n || (i = o(i, d)), s.push({
			node: d,
			neighbors: r(d),
			next: 0
		});
	};
	for (a(e); s.length > 0;) {
		let d = s[s.length - 1];
		if (d.next < d.neighbors.length) {
			let l = d.neighbors[d.next++];
			t.has(l) || a(l);
		} else s.pop(), n && (i = o(i, d.node));
	}
	return i;
}
function Ve(e, n, t) {
	return nt(e, n, t, function(r, o) {
		return r.push(o), r;
	}, []);
}
function rt(e, n) {
	return Ve(e, n, "post");
}
function ot(e, n) {
	return Ve(e, n, "pre");
}
function it(e, n) {
	var t;
	let r = new K({ directed: !1 }), o = /* @__PURE__ */ new Map(), i = new Pe(), s;
	function a(u) {
		let c = u.v === s ? u.w : u.v, f = i.priority(c);
		if (f !== void 0) {
			let h = n(u);
			h < f && (o.set(c, s), i.decrease(c, h));
		}
	}
	if (e.nodeCount() === 0) return r;
	e.nodes().forEach(function(u) {
		i.add(u, Number.POSITIVE_INFINITY), r.setNode(u);
	});
	let d = e.nodes()[0];
	d !== void 0 && i.decrease(d, 0);
	let l = !1;
	for (; i.size() > 0;) {
		if (s = i.removeMin(), o.has(s)) r.setEdge(s, o.get(s));
		else {
			if (l) throw new Error("Input graph is not connected: " + e);
			l = !0;
		}
		(t = e.nodeEdges(s)) == null || t.forEach(a);
	}
	return r;
}
function st(e, n, t, r) {
	return at(e, n, t, r != null ? r : ((o) => {
		var i;
		return (i = e.outEdges(o)) != null ? i : [];
	}));
}
function at(e, n, t, r) {
	if (t === void 0) return U(e, n, t, r);
	let o = !1, i = e.nodes();
	for (let s = 0; s < i.length; s++) {
		let a = i[s];
		if (a === void 0) continue;
		let d = r(a);
		for (let l = 0; l < d.length; l++) {
			let u = d[l];
			u && t(u) < 0 && (o = !0);
		}
		if (o) return Ie(e, n, t, r);
	}
	return U(e, n, t, r);
}
var C = K;
function I(e, n, t, r) {
	let o = r;
	for (; e.hasNode(o);) o = q(r);
	return t.dummy = n, e.setNode(o, t), o;
}
function Ye(e) {
	let n = new C().setGraph(e.graph());
	return e.nodes().forEach((t) => n.setNode(t, e.node(t))), e.edges().forEach((t) => {
		let r = n.edge(t.v, t.w) || {
			weight: 0,
			minlen: 1
		}, o = e.edge(t);
		n.setEdge(t.v, t.w, {
			weight: r.weight + o.weight,
			minlen: Math.max(r.minlen, o.minlen)
		});
	}), n;
}
function Q(e) {
	let n = new C({ multigraph: e.isMultigraph() }).setGraph(e.graph());
	return e.nodes().forEach((t) => {
		e.children(t).length || n.setNode(t, e.node(t));
	}), e.edges().forEach((t) => {
		n.setEdge(t, e.edge(t));
	}), n;
}
function ie(e, n) {
	let t = e.x, r = e.y, o = n.x - t, i = n.y - r, s = e.width / 2, a = e.height / 2;
	if (!o && !i) throw new Error("Not possible to find intersection inside of the rectangle");
	let d, l;
	return o === 0 || Math.abs(i) * s > Math.abs(o) * a ? (i < 0 && (a = -a), d = a * o / i, l = a) : (o < 0 && (s = -s), d = s, l = s * i / o), {
		x: t + d,
		y: r + l
	};
}
function P(e) {
	let n = D(ae(e) + 1).map(() => []);
	return e.nodes().forEach((t) => {
		let r = e.node(t), o = r.rank;
		o !== void 0 && (n[o] || (n[o] = []), n[o][r.order] = t);
	}), n;
}
function We(e) {
	let n = e.nodes().map((r) => {
		let o = e.node(r).rank;
		return o === void 0 ? Number.MAX_VALUE : o;
	}), t = R(Math.min, n);
	e.nodes().forEach((r) => {
		let o = e.node(r);
		Object.hasOwn(o, "rank") && (o.rank -= t);
	});
}
function Be(e) {
	let n = e.nodes().map((s) => e.node(s).rank).filter((s) => s !== void 0), t = R(Math.min, n), r = [];
	e.nodes().forEach((s) => {
		let a = e.node(s).rank - t;
		r[a] || (r[a] = []), r[a].push(s);
	});
	let o = 0, i = e.graph().nodeRankFactor;
	Array.from(r).forEach((s, a) => {
		s === void 0 && a % i !== 0 ? --o : s !== void 0 && o && s.forEach((d) => e.node(d).rank += o);
	});
}
function se(e, n, t, r) {
	let o = {
		width: 0,
		height: 0
	};
	return arguments.length >= 4 && (o.rank = t, o.order = r), I(e, "border", o, n);
}
function dt(e, n = Xe) {
	let t = [];
	for (let r = 0; r < e.length; r += n) {
		let o = e.slice(r, r + n);
		t.push(o);
	}
	return t;
}
var Xe = 65535;
function R(e, n) {
	if (n.length > Xe) return e(...dt(n).map((r) => e(...r)));
	else return e(...n);
}
function ae(e) {
	let t = e.nodes().map((r) => {
		let o = e.node(r).rank;
		return o === void 0 ? Number.MIN_VALUE : o;
	});
	return R(Math.max, t);
}
function ze(e, n) {
	let t = {
		lhs: [],
		rhs: []
	};
	return e.forEach((r) => {
		n(r) ? t.lhs.push(r) : t.rhs.push(r);
	}), t;
}
function H(e, n) {
	return n();
}
var lt = 0;
function q(e) {
	return e + ("" + ++lt);
}
function D(e, n, t = 1) {
	n ?? (n = e, e = 0);
	let r = (i) => i < n;
	t < 0 && (r = (i) => n < i);
	let o = [];
	for (let i = e; r(i); i += t) o.push(i);
	return o;
}
function W(e, n) {
	let t = {};
	for (let r of n) e[r] !== void 0 && (t[r] = e[r]);
	return t;
}
function B(e, n) {
	let t;
	return typeof n == "string" ? t = (r) => r[n] : t = n, Object.entries(e).reduce((r, [o, i]) => (r[o] = t(i, o), r), Object.create(null));
}
var V = "\0";
function Z(e, n, t) {
	var l, u, c, f, h, p;
	if (!(e && n && t && n.dummy === "edge" && t.dummy === "edge" && n.edgeObj && t.edgeObj && Object.hasOwn(e, n.edgeObj.v) && e[n.edgeObj.v] && Object.hasOwn(e, t.edgeObj.v) && e[t.edgeObj.v] && Object.hasOwn(e, n.edgeObj.w) && e[n.edgeObj.w] && Object.hasOwn(e, t.edgeObj.w) && e[t.edgeObj.w])) return 0;
	let r = !0;
	n.edgeObj.w === t.edgeObj.w && (r = !1);
	let o = r ? ((u = (l = e[n.edgeObj.v]) == null ? void 0 : l.rank) != null ? u : NaN) + 1 : ((f = (c = e[n.edgeObj.w]) == null ? void 0 : c.rank) != null ? f : NaN) - 1, i = Object.entries(e).find((g) => {
		var y, L;
		return ((y = g[1].edgeObj) == null ? void 0 : y.v) === n.edgeObj.v && ((L = g[1].edgeObj) == null ? void 0 : L.w) === n.edgeObj.w && g[1].rank === o;
	}), s = Object.entries(e).find((g) => {
		var y, L;
		return ((y = g[1].edgeObj) == null ? void 0 : y.v) === t.edgeObj.v && ((L = g[1].edgeObj) == null ? void 0 : L.w) === t.edgeObj.w && g[1].rank === o;
	});
	if (!i || !s) return 0;
	let a = (h = i[1].order) != null ? h : NaN, d = (p = s[1].order) != null ? p : NaN;
	return isNaN(a - d) ? 0 : a - d;
}
var ue = class {
	constructor() {
		Te(this, "_sentinel");
		let n = {};
		n._next = n._prev = n, this._sentinel = n;
	}
	dequeue() {
		let n = this._sentinel, t = n._prev;
		if (t !== n) return He(t), t;
	}
	enqueue(n) {
		let t = this._sentinel;
		n._prev && n._next && He(n), n._next = t._next, t._next._prev = n, t._next = n, n._prev = t;
	}
	toString() {
		let n = [], t = this._sentinel, r = t._prev;
		for (; r !== t;) n.push(JSON.stringify(r, ut)), r = r._prev;
		return "[" + n.join(", ") + "]";
	}
};
function He(e) {
	e._prev._next = e._next, e._next._prev = e._prev, delete e._next, delete e._prev;
}
function ut(e, n) {
	if (e !== "_next" && e !== "_prev") return n;
}
var qe = ue;
var ct = () => 1;
function he(e, n) {
	if (e.nodeCount() <= 1) return [];
	let t = ht(e, n || ct);
	return ft(t.graph, t.buckets, t.zeroIdx).flatMap((o) => e.outEdges(o.v, o.w) || []);
}
function ft(e, n, t) {
	var a;
	let r = [], o = n[n.length - 1], i = n[0], s;
	for (; e.nodeCount();) {
		for (; s = i.dequeue();) ce(e, n, t, s);
		for (; s = o.dequeue();) ce(e, n, t, s);
		if (e.nodeCount()) {
			for (let d = n.length - 2; d > 0; --d) if (s = (a = n[d]) == null ? void 0 : a.dequeue(), s) {
				r = r.concat(ce(e, n, t, s, !0) || []);
				break;
			}
		}
	}
	return r;
}
function ce(e, n, t, r, o) {
	let i = [], s = o ? i : void 0;
	return (e.inEdges(r.v) || []).forEach((a) => {
		let d = e.edge(a), l = e.node(a.v);
		o && i.push({
			v: a.v,
			w: a.w
		}), l.out -= d, fe(n, t, l);
	}), (e.outEdges(r.v) || []).forEach((a) => {
		let d = e.edge(a), l = a.w, u = e.node(l);
		u.in -= d, fe(n, t, u);
	}), e.removeNode(r.v), s;
}
function ht(e, n) {
	let t = new C(), r = 0, o = 0;
	e.nodes().forEach((a) => {
		t.setNode(a, {
			v: a,
			in: 0,
			out: 0
		});
	}), e.edges().forEach((a) => {
		let d = t.edge(a.v, a.w) || 0, l = n(a), u = d + l;
		t.setEdge(a.v, a.w, u);
		let c = t.node(a.v), f = t.node(a.w);
		o = Math.max(o, c.out += l), r = Math.max(r, f.in += l);
	});
	let i = bt(o + r + 3).map(() => new qe()), s = r + 1;
	return t.nodes().forEach((a) => {
		fe(i, s, t.node(a));
	}), {
		graph: t,
		buckets: i,
		zeroIdx: s
	};
}
function fe(e, n, t) {
	var r, o, i;
	t.out ? t.in ? (i = e[t.out - t.in + n]) == null || i.enqueue(t) : (o = e[e.length - 1]) == null || o.enqueue(t) : (r = e[0]) == null || r.enqueue(t);
}
function bt(e) {
	let n = [];
	for (let t = 0; t < e; t++) n.push(t);
	return n;
}
function $e(e, n) {
	(e.graph().acyclicer === "greedy" ? he(e, r(e)) : gt(e, n != null ? n : null)).forEach((o) => {
		let i = e.edge(o);
		e.removeEdge(o), i.forwardName = o.name, i.reversed = !0, e.setEdge(o.w, o.v, i, q("rev"));
	});
	function r(o) {
		return (i) => o.edge(i).weight;
	}
}
function gt(e, n) {
	let t = [], r = /* @__PURE__ */ new Set(), o = /* @__PURE__ */ new Set();
	function i(d) {
		o.has(d) || (o.add(d), r.add(d), e.outEdges(d).forEach((l) => {
			r.has(l.w) ? t.push(l) : i(l.w);
		}), r.delete(d));
	}
	function s(d) {
		var l;
		o.has(d) || (o.add(d), r.add(d), (l = e.outEdges(d)) == null || l.forEach((u) => {
			var c, f;
			r.has(u.w) || ((c = n.node(d)) == null ? void 0 : c.rank) > ((f = n.node(u.w)) == null ? void 0 : f.rank) && pt(e, u.w, u) ? t.push(u) : s(u.w);
		}), r.delete(d));
	}
	let a = i;
	return n && typeof n.node == "function" && (a = s), e.sources().forEach(a), e.nodes().forEach(a), t;
}
function Ue(e) {
	e.edges().forEach((n) => {
		let t = e.edge(n);
		if (t.reversed) {
			e.removeEdge(n);
			let r = t.forwardName;
			delete t.reversed, delete t.forwardName, e.setEdge(n.w, n.v, t, r);
		}
	});
}
function pt(e, n, t) {
	let r = /* @__PURE__ */ new Set();
	function o(i) {
		var s;
		if (e.sources().includes(i)) return !0;
		r.add(i);
		for (let a of (s = e.inEdges(i)) != null ? s : []) if (!(a.v === t.v && a.w === t.w) && !r.has(a.v) && o(a.v)) return !0;
		return !1;
	}
	return o(n);
}
function Je(e) {
	e.graph().dummyChains = [], e.edges().forEach((n) => Et(e, n));
}
function Et(e, n) {
	let t = n.v, r = e.node(t).rank, o = n.w, i = e.node(o).rank, s = n.name, a = e.edge(n), d = a.labelRank;
	if (i === r + 1) return;
	e.removeEdge(n);
	let l, u, c = 0;
	for (++r; r < i; ++c, ++r) a.points = [], u = {
		width: 0,
		height: 0,
		edgeLabel: a,
		edgeObj: n,
		rank: r
	}, l = I(e, "edge", u, "_d"), r === d && (u.width = a.width, u.height = a.height, u.dummy = "edge-label", u.labelpos = a.labelpos), e.setEdge(t, l, { weight: a.weight }, s), c === 0 && e.graph().dummyChains.push(l), t = l;
	e.setEdge(t, o, { weight: a.weight }, s);
}
function Ke(e) {
	e.graph().dummyChains.forEach((n) => {
		let t = e.node(n), r = t.edgeLabel, o;
		for (e.setEdge(t.edgeObj, r); t.dummy;) o = e.successors(n)[0], e.removeNode(n), r.points.push({
			x: t.x,
			y: t.y
		}), t.dummy === "edge-label" && (r.x = t.x, r.y = t.y, r.width = t.width, r.height = t.height), n = o, t = e.node(n);
	});
}
function $(e) {
	let n = /* @__PURE__ */ new Set();
	function t(r) {
		let o = e.node(r);
		if (n.has(r)) return o.rank;
		n.add(r);
		let i = e.outEdges(r), s = i ? i.map((d) => d == null ? Number.POSITIVE_INFINITY : t(d.w) - e.edge(d).minlen) : [], a = R(Math.min, s);
		return a === Number.POSITIVE_INFINITY && (a = 0), o.rank = a;
	}
	e.sources().forEach(t);
}
function A(e, n) {
	return e.node(n.w).rank - e.node(n.v).rank - e.edge(n).minlen;
}
var ee = yt;
function yt(e) {
	let n = new C({ directed: !1 }), t = e.nodes();
	if (t.length === 0) throw new Error("Graph must have at least one node");
	let r = t[0], o = e.nodeCount();
	n.setNode(r, {});
	let i, s;
	for (; wt(n, e) < o && (i = Nt(n, e), !!i);) s = n.hasNode(i.v) ? A(e, i) : -A(e, i), Gt(n, e, s);
	return n;
}
function wt(e, n) {
	function t(r) {
		let o = n.nodeEdges(r);
		o && o.forEach((i) => {
			let s = i.v, a = r === s ? i.w : s;
			!e.hasNode(a) && !A(n, i) && (e.setNode(a, {}), e.setEdge(r, a, {}), t(a));
		});
	}
	return e.nodes().forEach(t), e.nodeCount();
}
function Nt(e, n) {
	return n.edges().reduce((r, o) => {
		let i = Number.POSITIVE_INFINITY;
		return e.hasNode(o.v) !== e.hasNode(o.w) && (i = A(n, o)), i < r[0] ? [i, o] : r;
	}, [Number.POSITIVE_INFINITY, null])[1];
}
function Gt(e, n, t) {
	e.nodes().forEach((r) => n.node(r).rank += t);
}
var { preorder: vt, postorder: kt } = z, Ze = Y;
Y.initLowLimValues = ge;
Y.initCutValues = be;
Y.calcCutValue = en;
Y.leaveEdge = tn;
Y.enterEdge = rn;
Y.exchangeEdges = on;
function Y(e) {
	e = Ye(e), $(e);
	let n = ee(e);
	ge(n), be(n, e);
	let t, r;
	for (; t = tn(n);) r = rn(n, e, t), on(n, e, t, r);
}
function be(e, n) {
	let t = kt(e, e.nodes());
	t = t.slice(0, t.length - 1), t.forEach((r) => xt(e, n, r));
}
function xt(e, n, t) {
	let o = e.node(t).parent, i = e.edge(t, o);
	i.cutvalue = en(e, n, t);
}
function en(e, n, t) {
	let o = e.node(t).parent, i = !0, s = n.edge(t, o), a;
	s || (i = !1, s = n.edge(o, t)), a = s.weight;
	let d = n.inEdges(t) || [], l = n.outEdges(t) || [], u = d.length, c = u + l.length;
	for (let f = 0; f < c; f++) {
		let h = f < u ? d[f] : l[f - u], p = h.v === t;
		if (f >= u && h.w === t) continue;
		let g = p ? h.w : h.v;
		if (g !== o) {
			let y = p === i, L = n.edge(h).weight;
			a += y ? L : -L;
			let b = e.edge(t, g);
			if (b) {
				let E = b.cutvalue;
				a += y ? -E : E;
			}
		}
	}
	return a;
}
function ge(e, n) {
	arguments.length < 2 && (n = e.nodes()[0]), nn(e, /* @__PURE__ */ new Set(), 1, n);
}
function nn(e, n, t, r, o) {
	let i = t, s = e.node(r);
	n.add(r);
	let a = e.neighbors(r);
	return a && a.forEach((d) => {
		n.has(d) || (t = nn(e, n, t, d, r));
	}), s.low = i, s.lim = t++, o ? s.parent = o : delete s.parent, t;
}
function tn(e) {
	return e.edges().find((n) => e.edge(n).cutvalue < 0);
}
function rn(e, n, t) {
	let r = t.v, o = t.w;
	n.hasEdge(r, o) || (r = t.w, o = t.v);
	let i = e.node(r), s = e.node(o), a = i, d = !1;
	return i.lim > s.lim && (a = s, d = !0), n.edges().filter((u) => d === Qe(e, e.node(u.v), a) && d !== Qe(e, e.node(u.w), a)).reduce((u, c) => A(n, c) < A(n, u) ? c : u);
}
function on(e, n, t, r) {
	let o = t.v, i = t.w;
	e.removeEdge(o, i), e.setEdge(r.v, r.w, {}), ge(e), be(e, n), Ot(e, n);
}
function Ot(e, n) {
	let t = e.nodes().find((o) => !e.node(o).parent);
	if (!t) return;
	let r = vt(e, [t]);
	r = r.slice(1), r.forEach((o) => {
		let s = e.node(o).parent, a = n.edge(o, s), d = !1;
		a || (a = n.edge(s, o), d = !0), n.node(o).rank = n.node(s).rank + (d ? a.minlen : -a.minlen);
	});
}
function Qe(e, n, t) {
	return t.low <= n.lim && n.lim <= t.lim;
}
var an = _t;
function _t(e) {
	let n = e.graph().ranker;
	if (typeof n == "function") return n(e);
	switch (n) {
		case "network-simplex":
			sn(e);
			break;
		case "tight-tree":
			Ct(e);
			break;
		case "longest-path":
			jt(e);
			break;
		case "none": break;
		default: sn(e);
	}
}
var jt = $;
function Ct(e) {
	$(e), ee(e);
}
function sn(e) {
	Ze(e);
}
var dn = Tt;
function Tt(e) {
	let n = Mt(e), t = e.graph();
	if (!Array.isArray(t.dummyChains)) return;
	t.dummyChains.forEach((o) => {
		let i = e.node(o), s = i.edgeObj, a = St(e, n, s.v, s.w), d = a.path, l = a.lca, u = 0, c = d[u], f = !0;
		for (; o !== s.w;) {
			if (i = e.node(o), f) {
				for (; (c = d[u]) !== l && e.node(c).maxRank < i.rank;) u++;
				c === l && (f = !1);
			}
			if (!f) {
				for (; u < d.length - 1 && e.node(d[u + 1]).minRank <= i.rank;) u++;
				c = d[u];
			}
			c !== void 0 && e.setParent(o, c), o = e.successors(o)[0];
		}
	});
}
function St(e, n, t, r) {
	let o = [], i = [], s = Math.min(n.get(t).low, n.get(r).low), a = Math.max(n.get(t).lim, n.get(r).lim), d;
	d = t;
	do
		d = e.parent(d), o.push(d);
	while (d && (n.get(d).low > s || a > n.get(d).lim));
	let l = d, u = r;
	for (; (u = e.parent(u)) !== l;) i.push(u);
	return {
		path: o.concat(i.reverse()),
		lca: l
	};
}
function Mt(e) {
	let n = /* @__PURE__ */ new Map(), t = 0;
	function r(o) {
		let i = t;
		e.children(o).forEach(r), n.set(o, {
			low: i,
			lim: t++
		});
	}
	return e.children(V).forEach(r), n;
}
function ln(e) {
	let n = I(e, "root", {}, "_root"), t = Rt(e), r = Array.from(t.values()), o = R(Math.max, r) - 1, i = 2 * o + 1;
	e.graph().nestingRoot = n, e.edges().forEach((a) => e.edge(a).minlen *= i);
	let s = It(e) + 1;
	e.children(V).forEach((a) => {
		un(e, n, i, s, o, t, a);
	}), e.graph().nodeRankFactor = i;
}
function un(e, n, t, r, o, i, s) {
	var c;
	let a = e.children(s);
	if (!a.length) {
		s !== n && e.setEdge(n, s, {
			weight: 0,
			minlen: t
		});
		return;
	}
	let d = se(e, "_bt"), l = se(e, "_bb"), u = e.node(s);
	e.setParent(d, s), u.borderTop = d, e.setParent(l, s), u.borderBottom = l, a.forEach((f) => {
		var b;
		un(e, n, t, r, o, i, f);
		let h = e.node(f), p = h.borderTop ? h.borderTop : f, g = h.borderBottom ? h.borderBottom : f, y = h.borderTop ? r : 2 * r, L = p !== g ? 1 : o - ((b = i.get(s)) != null ? b : 0) + 1;
		e.setEdge(d, p, {
			weight: y,
			minlen: L,
			nestingEdge: !0
		}), e.setEdge(g, l, {
			weight: y,
			minlen: L,
			nestingEdge: !0
		});
	}), e.parent(s) || e.setEdge(n, d, {
		weight: 0,
		minlen: o + ((c = i.get(s)) != null ? c : 0)
	});
}
function Rt(e) {
	let n = /* @__PURE__ */ new Map();
	function t(r, o) {
		let i = e.children(r);
		i && i.length && i.forEach((s) => t(s, o + 1)), n.set(r, o);
	}
	return e.children(V).forEach((r) => t(r, 1)), n;
}
function It(e) {
	return e.edges().reduce((n, t) => n + e.edge(t).weight, 0);
}
function cn(e) {
	let n = e.graph();
	e.removeNode(n.nestingRoot), delete n.nestingRoot, e.edges().forEach((t) => {
		e.edge(t).nestingEdge && e.removeEdge(t);
	});
}
var hn = Ft;
function Ft(e) {
	function n(t) {
		let r = e.children(t), o = e.node(t);
		if (r.length && r.forEach(n), o && Object.hasOwn(o, "minRank")) {
			o.borderLeft = [], o.borderRight = [];
			for (let i = o.minRank, s = o.maxRank + 1; i < s; ++i) fn(e, "borderLeft", "_bl", t, o, i), fn(e, "borderRight", "_br", t, o, i);
		}
	}
	e.children(V).forEach(n);
}
function fn(e, n, t, r, o, i) {
	let s = {
		width: 0,
		height: 0,
		rank: i,
		borderType: n
	}, a = o[n][i - 1], d = I(e, "border", s, t);
	o[n][i] = d, e.setParent(d, r), a && e.setEdge(a, d, { weight: 1 });
}
function gn(e) {
	var t;
	let n = (t = e.graph().rankdir) == null ? void 0 : t.toLowerCase();
	(n === "lr" || n === "rl") && mn(e);
}
function pn(e) {
	var t;
	let n = (t = e.graph().rankdir) == null ? void 0 : t.toLowerCase();
	(n === "bt" || n === "rl") && Dt(e), (n === "lr" || n === "rl") && (At(e), mn(e));
}
function mn(e) {
	e.nodes().forEach((n) => bn(e.node(n))), e.edges().forEach((n) => bn(e.edge(n)));
}
function bn(e) {
	let n = e.width;
	e.width = e.height, e.height = n;
}
function Dt(e) {
	e.nodes().forEach((n) => pe(e.node(n))), e.edges().forEach((n) => {
		var r;
		let t = e.edge(n);
		(r = t.points) == null || r.forEach(pe), Object.hasOwn(t, "y") && pe(t);
	});
}
function pe(e) {
	e.y = -e.y;
}
function At(e) {
	e.nodes().forEach((n) => me(e.node(n))), e.edges().forEach((n) => {
		var r;
		let t = e.edge(n);
		(r = t.points) == null || r.forEach(me), Object.hasOwn(t, "x") && me(t);
	});
}
function me(e) {
	let n = e.x;
	e.x = e.y, e.y = n;
}
function Ee(e, n = null) {
	let t = /* @__PURE__ */ new Set(), r = e.nodes().filter((u) => !e.children(u).length), o = r.map((u) => e.node(u).rank), s = D(R(Math.max, o) + 1).map(() => []);
	function a(u) {
		if (t.has(u)) return;
		t.add(u);
		let c = e.node(u);
		s[c.rank].push(u);
		let f = e.successors(u);
		f && [...f].sort((p, g) => l(p, g)).forEach(a);
	}
	r.sort((u, c) => e.node(u).rank - e.node(c).rank).forEach(a);
	function l(u, c) {
		return Z(n, e.node(u), e.node(c));
	}
	return s;
}
function Le(e, n) {
	let t = 0;
	for (let r = 1; r < n.length; ++r) t += Yt(e, n[r - 1], n[r]);
	return t;
}
function Yt(e, n, t) {
	let r = /* @__PURE__ */ new Map();
	t.forEach((l, u) => r.set(l, u));
	let o = n.flatMap((l) => {
		let u = e.outEdges(l);
		return u ? u.map((c) => ({
			pos: r.get(c.w),
			weight: e.edge(c).weight
		})).sort((c, f) => c.pos - f.pos) : [];
	}), i = 1;
	for (; i < t.length;) i <<= 1;
	let s = 2 * i - 1;
	i -= 1;
	let a = new Array(s).fill(0), d = 0;
	return o.forEach((l) => {
		let u = l.pos + i;
		a[u] += l.weight;
		let c = 0;
		for (; u > 0;) u % 2 && (c += a[u + 1]), u = u - 1 >> 1, a[u] += l.weight;
		d += l.weight * c;
	}), d;
}
function ye(e, n = []) {
	return n.map((t) => {
		let r = e.inEdges(t);
		if (!r || !r.length) return { v: t };
		{
			let o = r.reduce((i, s) => {
				let a = e.edge(s), d = e.node(s.v);
				return {
					sum: i.sum + a.weight * d.order,
					weight: i.weight + a.weight
				};
			}, {
				sum: 0,
				weight: 0
			});
			return {
				v: t,
				barycenter: o.sum / o.weight,
				weight: o.weight
			};
		}
	});
}
function we(e, n) {
	let t = /* @__PURE__ */ new Map();
	e.forEach((o, i) => {
		let s = {
			indegree: 0,
			in: [],
			out: [],
			vs: [o.v],
			i
		};
		o.barycenter !== void 0 && (s.barycenter = o.barycenter, s.weight = o.weight), t.set(o.v, s);
	}), n.edges().forEach((o) => {
		let i = t.get(o.v), s = t.get(o.w);
		i !== void 0 && s !== void 0 && (s.indegree++, i.out.push(s));
	});
	return Wt(Array.from(t.values()).filter((o) => !o.indegree));
}
function Wt(e) {
	let n = [];
	function t(o) {
		return (i) => {
			i.merged || (i.barycenter === void 0 || o.barycenter === void 0 || i.barycenter >= o.barycenter) && Bt(o, i);
		};
	}
	function r(o) {
		return (i) => {
			i.in.push(o), --i.indegree === 0 && e.push(i);
		};
	}
	for (; e.length;) {
		let o = e.pop();
		n.push(o), o.in.reverse().forEach(t(o)), o.out.forEach(r(o));
	}
	return n.filter((o) => !o.merged).map((o) => W(o, [
		"vs",
		"i",
		"barycenter",
		"weight"
	]));
}
function Bt(e, n) {
	let t = 0, r = 0;
	e.weight && (t += e.barycenter * e.weight, r += e.weight), n.weight && (t += n.barycenter * n.weight, r += n.weight), e.vs = n.vs.concat(e.vs), e.barycenter = t / r, e.weight = r, e.i = Math.min(n.i, e.i), n.merged = !0;
}
function Ne(e, n, t, r, o) {
	let i = Object.create(null), s = null, a = null, d = o;
	typeof n == "boolean" ? (d = n, i = Object.create(null)) : n && (i = n, s = t != null ? t : null, a = r != null ? r : null);
	let l = ze(e, (L) => Object.hasOwn(L, "barycenter")), u = l.lhs, c = l.rhs.sort((L, b) => b.i - L.i), f = [], h = 0, p = 0, g = 0;
	u.sort(Xt(a, s, !!d));
	for (let [L, b] of Object.entries(i)) {
		let E = u.findIndex((m) => m.vs[0] === L);
		u.splice(E + 1, 0, b);
	}
	g = En(f, c, g), u.forEach((L) => {
		g += L.vs.length, f.push(L.vs), h += L.barycenter * L.weight, p += L.weight, g = En(f, c, g);
	});
	let y = { vs: f.flat(1) };
	return p && (y.barycenter = h / p, y.weight = p), y;
}
function En(e, n, t) {
	let r;
	for (; n.length && (r = n[n.length - 1]).i <= t;) n.pop(), e.push(r.vs), t++;
	return t;
}
function Xt(e, n, t) {
	return (r, o) => {
		if (r.barycenter < o.barycenter) return -1;
		if (r.barycenter > o.barycenter) return 1;
		if (e && (typeof r.vs[0] == "string" || typeof o.vs[0] == "string")) {
			let a = Z(n, e.node(r.vs[0]), e.node(o.vs[0]));
			if (a !== 0) return a;
		}
		return t ? o.i - r.i : r.i - o.i;
	};
}
function ne(e, n, t, r, o) {
	var y, L, b, E, m, N, _, j, k, T, M;
	let i = null, s = o;
	typeof r == "boolean" ? (s = r, i = null) : r !== void 0 && (i = r);
	let a = e.children(n), d = e.node(n), l = d ? d.borderLeft : void 0, u = d ? d.borderRight : void 0, c = /* @__PURE__ */ new Map();
	l && (a = a.filter((G) => G !== l && G !== u));
	let f = ye(e, a);
	f.forEach((G) => {
		if (e.children(G.v).length) {
			let x = ne(e, G.v, t, i, s);
			c.set(G.v, x), Object.hasOwn(x, "barycenter") && Ht(G, x);
		}
	});
	let h = we(f, t);
	zt(h, c);
	let p = Object.create(null);
	for (let G = 0; G < h.length; G++) for (let x = G + 1; x < h.length; x++) if (!(!h[G] || !h[x] || !((y = h[G]) != null && y.barycenter) || !((L = h[x]) != null && L.barycenter)) && ((b = h[G]) == null ? void 0 : b.barycenter) === h[x].barycenter) {
		let S = (m = (E = h[G]) == null ? void 0 : E.vs[0]) != null ? m : "", v = (_ = (N = h[x]) == null ? void 0 : N.vs[0]) != null ? _ : "", w = e.node(S), O = e.node(v);
		if (w.dummy === "edge" && O.dummy === "edge" && ((j = w.edgeObj) == null ? void 0 : j.v) === ((k = O.edgeObj) == null ? void 0 : k.v) && ((T = w.edgeObj) == null ? void 0 : T.w) === ((M = O.edgeObj) == null ? void 0 : M.w)) if (w.edgeLabel.reversed) {
			p[v] = h[G], h.splice(G, 1), G--;
			break;
		} else p[S] || (p[S] = h[x], h.splice(x, 1), x--);
	}
	let g = Ne(h, p, i, e, s);
	if (l && u) {
		g.vs = [
			l,
			g.vs,
			u
		].flat(1);
		let G = e.predecessors(l);
		if (G && G.length) {
			let x = e.node(G[0]), S = e.predecessors(u), v = e.node(S[0]);
			Object.hasOwn(g, "barycenter") || (g.barycenter = 0, g.weight = 0), g.barycenter = (g.barycenter * g.weight + x.order + v.order) / (g.weight + 2), g.weight += 2;
		}
	}
	return g;
}
function zt(e, n) {
	e.forEach((t) => {
		t.vs = t.vs.flatMap((r) => {
			let o = n.get(r);
			return o ? o.vs : r;
		});
	});
}
function Ht(e, n) {
	e.barycenter !== void 0 ? (e.barycenter = (e.barycenter * e.weight + n.barycenter * n.weight) / (e.weight + n.weight), e.weight += n.weight) : (e.barycenter = n.barycenter, e.weight = n.weight);
}
function Ge(e, n, t, r) {
	r || (r = e.nodes());
	let o = qt(e), i = new C({ compound: !0 }).setGraph({ root: o }).setDefaultNodeLabel((s) => e.node(s));
	return r.forEach((s) => {
		let a = e.node(s), d = e.parent(s);
		if (a.rank === n || a.minRank <= n && n <= a.maxRank) {
			i.setNode(s), i.setParent(s, d || o);
			let l = e[t](s);
			l && l.forEach((u) => {
				let c = u.v === s ? u.w : u.v, f = i.edge(c, s), h = f !== void 0 ? f.weight : 0;
				i.setEdge(c, s, { weight: e.edge(u).weight + h });
			}), Object.hasOwn(a, "minRank") && i.setNode(s, {
				borderLeft: a.borderLeft[n],
				borderRight: a.borderRight[n]
			});
		}
	}), i;
}
function qt(e) {
	let n;
	for (; e.hasNode(n = q("_root")););
	return n;
}
function ve(e, n, t) {
	let r = /* @__PURE__ */ new Map(), o;
	t.forEach((i) => {
		let s = e.parent(i), a, d;
		for (; s;) {
			if (a = e.parent(s), a ? (d = r.get(a), r.set(a, s)) : (d = o, o = s), d && d !== s) {
				n.setEdge(d, s);
				return;
			}
			s = a;
		}
	});
}
function te(e, n = {}, t = null) {
	if (typeof n.customOrder == "function") {
		n.customOrder(e, te);
		return;
	}
	let r = ae(e), o = Ln(e, D(1, r + 1), "inEdges"), i = Ln(e, D(r, -1, -1), "outEdges"), s = Ee(e, t);
	if (yn(e, s), n.disableOptimalOrderHeuristic) return;
	let a = Number.POSITIVE_INFINITY, d, l = n.constraints || [];
	for (let u = 0, c = 0; c < 4; ++u, ++c) {
		$t(u % 2 ? o : i, u % 4 >= 2, l, t), s = P(e);
		let f = Le(e, s);
		f < a ? (c = 0, d = Object.assign({}, s), a = f) : f === a && (d = structuredClone(s));
	}
	yn(e, d);
}
function Ln(e, n, t) {
	let r = /* @__PURE__ */ new Map(), o = (i, s) => {
		r.has(i) || r.set(i, []), r.get(i).push(s);
	};
	for (let i of e.nodes()) {
		let s = e.node(i);
		if (typeof s.rank == "number" && o(s.rank, i), typeof s.minRank == "number" && typeof s.maxRank == "number") for (let a = s.minRank; a <= s.maxRank; a++) a !== s.rank && o(a, i);
	}
	return n.map(function(i) {
		return Ge(e, i, t, r.get(i) || []);
	});
}
function $t(e, n, t, r) {
	let o = new C();
	e.forEach(function(i) {
		t.forEach((d) => o.setEdge(d.left, d.right));
		let a = ne(i, i.graph().root, o, r, n);
		a.vs.forEach((d, l) => i.node(d).order = l), ve(i, o, a.vs);
	});
}
function yn(e, n) {
	Object.values(n).forEach((t) => t.forEach((r, o) => e.node(r).order = o));
}
function Ut(e, n) {
	let t = Object.create(null);
	function r(o, i) {
		let s = 0, a = 0, d = o.length, l = i[i.length - 1];
		return i.forEach((u, c) => {
			let f = Kt(e, u), h = f ? e.node(f).order : d;
			(f || u === l) && (i.slice(a, c + 1).forEach((p) => {
				let g = e.predecessors(p);
				g && g.forEach((y) => {
					let L = e.node(y), b = L.order;
					(b < s || h < b) && !(L.dummy && e.node(p).dummy) && Nn(t, y, p);
				});
			}), a = c + 1, s = h);
		}), i;
	}
	return n.length && n.reduce(r), t;
}
function Jt(e, n) {
	let t = Object.create(null);
	function r(a) {
		var d;
		return ((d = e.node(a)) == null ? void 0 : d.dummy) === "border";
	}
	if (!e.nodes().some(r)) return t;
	function i(a, d, l, u, c) {
		D(d, l).forEach((f) => {
			let h = a[f];
			if (h !== void 0 && e.node(h).dummy) {
				let p = e.predecessors(h);
				p && p.forEach((g) => {
					if (g === void 0) return;
					let y = e.node(g);
					y.dummy && (y.order < u || y.order > c) && Nn(t, g, h);
				});
			}
		});
	}
	function s(a, d) {
		let l = -1, u = -1, c = 0;
		return d.forEach((f, h) => {
			if (r(f)) {
				let p = e.predecessors(f);
				if (p && p.length) {
					let g = p[0];
					if (g === void 0) return;
					u = e.node(g).order, i(d, c, h, l, u), c = h, l = u;
				}
			}
			i(d, c, d.length, u, a.length);
		}), d;
	}
	return n.length && n.reduce(s), t;
}
function Kt(e, n) {
	if (e.node(n).dummy) {
		let t = e.predecessors(n);
		if (t) return t.find((r) => e.node(r).dummy);
	}
}
function Nn(e, n, t) {
	if (n > t) {
		let o = n;
		n = t, t = o;
	}
	let r = Object.hasOwn(e, n) ? e[n] : void 0;
	r || (r = Object.create(null), Object.defineProperty(e, n, {
		value: r,
		writable: !0,
		enumerable: !0,
		configurable: !0
	})), r[t] = !0;
}
function Qt(e, n, t) {
	if (n > t) {
		let o = n;
		n = t, t = o;
	}
	let r = Object.hasOwn(e, n) ? e[n] : void 0;
	return r !== void 0 && Object.hasOwn(r, t);
}
function Zt(e, n, t, r, o) {
	let i = Object.create(null), s = Object.create(null), a = /* @__PURE__ */ new Map();
	return n.forEach((d) => {
		d.forEach((l, u) => {
			i[l] = l, s[l] = l, a.set(l, u);
		});
	}), n.forEach((d) => {
		let l = -1, u = -1, c = !1, f = d, h = d.findIndex((p) => (o == null ? void 0 : o.includes(p)) || wn(p, e, o));
		h > 0 && (f = [
			d[h],
			...d.slice(0, h),
			...d.slice(h + 1)
		], c = !0), f.forEach((p) => {
			let g = r(p);
			if (g && g.length) {
				o != null && o.includes(p) && (g = g.filter((b) => wn(b, e, o)));
				let y = g.sort((b, E) => {
					let m = a.get(b), N = a.get(E);
					return (m !== void 0 ? m : 0) - (N !== void 0 ? N : 0);
				}), L = (y.length - 1) / 2;
				for (let b = Math.floor(L), E = Math.ceil(L); b <= E; ++b) {
					let m = y[b];
					if (m === void 0) continue;
					let N = a.get(m);
					if (N !== void 0 && s[p] === p && l < N && N !== u && !Qt(t, p, m)) {
						let _ = i[m];
						_ !== void 0 && (s[m] = p, s[p] = i[p] = _, l = N, c && (l = -1, u = N, c = !1));
					}
				}
			}
		});
	}), {
		root: i,
		align: s
	};
}
function er(e, n, t, r, o = !1) {
	let i = Object.create(null), s = nr(e, n, t, o), a = o ? "borderLeft" : "borderRight";
	function d(h, p) {
		let g = s.nodes().slice(), y = /* @__PURE__ */ new Set(), L = g.pop();
		for (; L;) {
			if (y.has(L)) h(L);
			else {
				y.add(L), g.push(L);
				for (let b of p(L)) g.push(b);
			}
			L = g.pop();
		}
	}
	function l(h) {
		let p = s.inEdges(h);
		p ? i[h] = p.reduce((g, y) => {
			var E;
			let L = (E = i[y.v]) != null ? E : 0, b = s.edge(y);
			return Math.max(g, L + (b !== void 0 ? b : 0));
		}, 0) : i[h] = 0;
	}
	function u(h) {
		let p = s.outEdges(h), g = Number.POSITIVE_INFINITY;
		p && (g = p.reduce((L, b) => {
			let E = i[b.w], m = s.edge(b);
			return Math.min(L, (E !== void 0 ? E : 0) - (m !== void 0 ? m : 0));
		}, Number.POSITIVE_INFINITY));
		let y = e.node(h);
		g !== Number.POSITIVE_INFINITY && y.borderType !== a && (i[h] = Math.max(i[h] !== void 0 ? i[h] : 0, g));
	}
	function c(h) {
		return s.predecessors(h) || [];
	}
	function f(h) {
		return s.successors(h) || [];
	}
	return d(l, c), d(u, f), Object.keys(r).forEach((h) => {
		var g;
		let p = Object.hasOwn(t, h) ? t[h] : void 0;
		p !== void 0 && (i[h] = (g = i[p]) != null ? g : 0);
	}), i;
}
function nr(e, n, t, r) {
	let o = new C(), i = e.graph(), s = ir(i.nodesep, i.edgesep, r);
	return n.forEach((a) => {
		let d;
		a.forEach((l) => {
			let u = Object.hasOwn(t, l) ? t[l] : void 0;
			if (u !== void 0) {
				if (o.setNode(u), d !== void 0) {
					let c = Object.hasOwn(t, d) ? t[d] : void 0;
					if (c !== void 0) {
						let f = o.edge(c, u);
						o.setEdge(c, u, Math.max(s(e, l, d), f || 0));
					}
				}
				d = l;
			}
		});
	}), o;
}
function tr(e, n) {
	return Object.values(n).reduce((t, r) => {
		let o = Number.NEGATIVE_INFINITY, i = Number.POSITIVE_INFINITY;
		Object.entries(r).forEach(([a, d]) => {
			let l = sr(e, a) / 2;
			o = Math.max(d + l, o), i = Math.min(d - l, i);
		});
		let s = o - i;
		return s < t[0] && (t = [s, r]), t;
	}, [Number.POSITIVE_INFINITY, null])[1];
}
function rr(e, n) {
	let t = Object.values(n), r = R(Math.min, t), o = R(Math.max, t);
	["u", "d"].forEach((i) => {
		["l", "r"].forEach((s) => {
			let a = i + s, d = e[a];
			if (!d || d === n) return;
			let l = Object.values(d), u = r - R(Math.min, l);
			s !== "l" && (u = o - R(Math.max, l)), u && (e[a] = B(d, (c) => c + u));
		});
	});
}
function or(e, n = void 0) {
	let t = e.ul;
	return t ? B(t, (r, o) => {
		var s, a;
		if (n) {
			let l = e[n.toLowerCase()];
			if (l && Object.hasOwn(l, o) && l[o] !== void 0) return l[o];
		}
		let i = Object.values(e).map((d) => {
			let l = Object.hasOwn(d, o) ? d[o] : void 0;
			return l !== void 0 ? l : 0;
		}).sort((d, l) => d - l);
		return (((s = i[1]) != null ? s : 0) + ((a = i[2]) != null ? a : 0)) / 2;
	}) : Object.create(null);
}
function Gn(e, n) {
	let t = P(e), r = Object.assign(Ut(e, t), Jt(e, t)), o = {}, i;
	["u", "d"].forEach((a) => {
		i = a === "u" ? t : Object.values(t).reverse(), ["l", "r"].forEach((d) => {
			d === "r" && (i = i.map((f) => Object.values(f).reverse()));
			let u = Zt(e, i, r, (f) => (a === "u" ? e.predecessors(f) : e.successors(f)) || [], n), c = er(e, i, u.root, u.align, d === "r");
			d === "r" && (c = B(c, (f) => -f)), o[a + d] = c;
		});
	});
	return rr(o, tr(e, o)), or(o, e.graph().align);
}
function ir(e, n, t) {
	return (r, o, i) => {
		let s = r.node(o), a = r.node(i), d = 0, l;
		if (d += s.width / 2, Object.hasOwn(s, "labelpos")) switch (s.labelpos.toLowerCase()) {
			case "l":
				l = -s.width / 2;
				break;
			case "r": l = s.width / 2;
		}
		if (l && (d += t ? l : -l), l = void 0, d += (s.dummy ? n : e) / 2, d += (a.dummy ? n : e) / 2, d += a.width / 2, Object.hasOwn(a, "labelpos")) switch (a.labelpos.toLowerCase()) {
			case "l":
				l = a.width / 2;
				break;
			case "r": l = -a.width / 2;
		}
		return l && (d += t ? l : -l), d;
	};
}
function sr(e, n) {
	return e.node(n).width;
}
function wn(e, n, t) {
	var s;
	if (!t) return !1;
	let r = (s = n.node(e)) == null ? void 0 : s.edgeObj;
	if (!r || n.node(e).edgeLabel.reversed) return !1;
	let o = t.indexOf(r == null ? void 0 : r.v), i = t.indexOf(r == null ? void 0 : r.w);
	return o !== -1 && i !== -1 && o === (i + 1) % t.length || o === (i - 1) % t.length;
}
function vn(e, n) {
	e = Q(e), ar(e), Object.entries(Gn(e, n)).forEach(([t, r]) => e.node(t).x = r);
}
function ar(e) {
	let n = P(e), t = e.graph(), r = t.ranksep, o = t.rankalign, i = 0;
	n.forEach((s) => {
		let a = s.reduce((d, l) => {
			var c;
			let u = (c = e.node(l).height) != null ? c : 0;
			return d > u ? d : u;
		}, 0);
		s.forEach((d) => {
			let l = e.node(d);
			o === "top" ? l.y = i + l.height / 2 : o === "bottom" ? l.y = i + a - l.height / 2 : l.y = i + a / 2;
		}), i += a + r;
	});
}
var kn = /* @__PURE__ */ new WeakMap();
function Oe(e, n = {}) {
	return Sn(e, H, n), e;
}
function xn(e, n, t) {
	let r = n;
	for (; r !== void 0;) {
		let o = e.parent(r);
		if (o === t) return r;
		r = o;
	}
}
function Sn(e, n, t) {
	var L;
	let r = e.nodes().filter((b) => e.children(b).length), o = /* @__PURE__ */ new Map();
	r.forEach((b) => {
		let E = e.node(b);
		if (E && E.rankdir) {
			let m = new C({
				multigraph: !0,
				compound: !0
			});
			m.setGraph({ rankdir: E.rankdir });
			let N = e.children(b);
			N.forEach((v) => {
				let w = { ...e.node(v) };
				m.setNode(v, w);
				let O = e.parent(v);
				O && O !== b && N.includes(O) && m.setParent(v, O);
			});
			let _ = /* @__PURE__ */ new Set();
			e.edges().forEach((v) => {
				let w = xn(e, v.v, b), O = xn(e, v.w, b);
				if (w === v.v && O === v.w) m.setEdge(v, { ...e.edge(v) });
				else if (w && O && w !== O) {
					let je = `${w}\0${O}`;
					_.has(je) || (_.add(je), m.setEdge(w, O, { ...e.edge(v) }));
				}
			}), Sn(m, n, t);
			let j = Tn(m);
			_n(j, n, t, null), jn(m, j);
			let k = 1 / 0, T = 1 / 0, M = -1 / 0, G = -1 / 0;
			m.nodes().forEach((v) => {
				if (v === b) return;
				let w = m.node(v);
				w && typeof w.x == "number" && typeof w.y == "number" && typeof w.width == "number" && typeof w.height == "number" && (k = Math.min(k, w.x - w.width / 2), M = Math.max(M, w.x + w.width / 2), T = Math.min(T, w.y - w.height / 2), G = Math.max(G, w.y + w.height / 2));
			}), (!isFinite(k) || !isFinite(T) || !isFinite(M) || !isFinite(G)) && (k = T = 0, M = G = 0);
			let x = M - k, S = G - T;
			o.set(b, {
				minX: k,
				minY: T,
				maxX: M,
				maxY: G,
				width: x,
				height: S,
				offsetX: k,
				offsetY: T
			}), E._dagreClusterSubgraph = m;
		}
	});
	let i = [], s = (b) => {
		let E = [], m = (e.children(b) || []).filter((N) => N !== b);
		for (; m.length > 0;) {
			let N = m.shift();
			E.push(N), (e.children(N) || []).filter((_) => _ !== N).forEach((_) => m.push(_));
		}
		return E;
	}, a = /* @__PURE__ */ new Map();
	r.forEach((b) => {
		let E = e.node(b);
		E && E.rankdir && o.has(b) && a.set(b, (e.children(b) || []).filter((m) => m !== b));
	});
	let d = new Set([...a.values()].flat()), l = /* @__PURE__ */ new Map();
	a.forEach((b, E) => {
		d.has(E) || l.set(E, s(E));
	});
	let u = new Set([...l.values()].flat()), c = (b) => {
		for (let [E, m] of l) if (m.includes(b)) return E;
		return b;
	}, f = [];
	e.edges().forEach((b) => {
		(u.has(b.v) || u.has(b.w)) && f.push({
			edge: b,
			label: e.edge(b)
		});
	});
	let h = /* @__PURE__ */ new Map();
	u.forEach((b) => {
		let E = e.parent(b);
		h.set(b, typeof E == "string" ? E : void 0);
	}), l.forEach((b, E) => {
		let m = e.node(E), N = [];
		b.forEach((k) => {
			let T = e.node(k);
			T && (N.push({
				id: k,
				node: T,
				parent: h.get(k)
			}), e.removeNode(k));
		});
		let _ = f.filter(({ edge: k }) => b.includes(k.v) || b.includes(k.w)), j = o.get(E);
		m && (i.push({
			clusterId: E,
			subgraph: m._dagreClusterSubgraph,
			bounds: j,
			children: b,
			removedNodes: N,
			removedEdges: _
		}), m.width = j.width, m.height = j.height);
	});
	let p = /* @__PURE__ */ new Set();
	f.forEach(({ edge: b, label: E }) => {
		let m = c(b.v), N = c(b.w);
		if (m !== N && e.hasNode(m) && e.hasNode(N)) {
			let _ = `${m}\0${N}`;
			!p.has(_) && !e.hasEdge(m, N) && (p.add(_), e.setEdge(m, N, {
				...E,
				width: 0,
				height: 0
			}));
		}
	});
	let g = Tn(e), y = _n(g, n, t, (L = kn.get(e)) != null ? L : null);
	kn.set(e, y), jn(e, g), p.forEach((b) => {
		let E = b.indexOf("\0"), m = b.slice(0, E), N = b.slice(E + 1);
		e.hasEdge(m, N) && e.removeEdge(m, N);
	}), i.forEach(({ clusterId: b, subgraph: E, bounds: m, removedNodes: N, removedEdges: _ }) => {
		var x, S;
		let j = e.node(b), k = (x = j == null ? void 0 : j.x) != null ? x : 0, T = (S = j == null ? void 0 : j.y) != null ? S : 0, M = (m.minX + m.maxX) / 2, G = (m.minY + m.maxY) / 2;
		N.forEach(({ id: v, node: w, parent: O }) => {
			e.setNode(v, w), O !== void 0 && e.setParent(v, O);
		}), _.forEach(({ edge: v, label: w }) => {
			e.setEdge(v, w);
		}), E.nodes().forEach((v) => {
			if (v === b) return;
			let w = E.node(v), O = e.node(v);
			O && w && typeof w.x == "number" && typeof w.y == "number" && (O.x = k + (w.x - M), O.y = T + (w.y - G));
		}), On(e, E, k - M, T - G), delete j._dagreClusterSubgraph;
	}), r.forEach((b) => {
		var N, _;
		let E = e.node(b), m = o.get(b);
		if (E && E.rankdir && E._dagreClusterSubgraph && m) {
			let j = E._dagreClusterSubgraph, k = (N = E.x) != null ? N : 0, T = (_ = E.y) != null ? _ : 0, M = (m.minX + m.maxX) / 2, G = (m.minY + m.maxY) / 2;
			j.nodes().forEach((x) => {
				if (x === b) return;
				let S = j.node(x), v = e.node(x);
				if (v && S && typeof S.x == "number" && typeof S.y == "number") {
					let w = S.x - M, O = S.y - G;
					v.x = k + w, v.y = T + O;
				}
			}), On(e, j, k - M, T - G), delete E._dagreClusterSubgraph;
		}
	});
}
function On(e, n, t, r) {
	n.edges().forEach((o) => {
		if (!e.hasEdge(o)) return;
		let i = n.edge(o), s = e.edge(o);
		s.points = i.points.map((a) => ({
			x: a.x + t,
			y: a.y + r
		})), Object.hasOwn(i, "x") && (s.x = i.x + t, s.y = i.y + r);
	});
}
function _n(e, n, t, r = null) {
	var d, l;
	let o = (t == null ? void 0 : t.useDynamic) !== !1, i = o && (d = r == null ? void 0 : r.graph) != null ? d : null, s = o && (l = r == null ? void 0 : r.rawNodes) != null ? l : null;
	n("    makeSpaceForEdgeLabels", () => gr(e)), n("    removeSelfEdges", () => vr(e)), n("    acyclic", () => $e(e, i)), n("    nestingGraph.run", () => ln(e)), n("    rank", () => an(Q(e))), n("    injectEdgeLabelProxies", () => pr(e)), n("    removeEmptyRanks", () => Be(e)), n("    nestingGraph.cleanup", () => cn(e)), n("    normalizeRanks", () => We(e)), n("    assignRankMinMax", () => mr(e)), n("    removeEdgeLabelProxies", () => Er(e)), n("    normalize.run", () => Je(e)), n("    parentDummyChains", () => dn(e)), n("    addBorderSegments", () => hn(e)), n("    order", () => te(e, t, s)), n("    insertSelfEdges", () => kr(e)), n("    adjustCoordinateSystem", () => gn(e)), n("    position", () => vn(e, t.corePath)), n("    positionSelfEdges", () => xr(e));
	let a = Object.assign(Object.create(null), JSON.parse(JSON.stringify(e._nodes)));
	return n("    removeBorderNodes", () => Gr(e)), n("    normalize.undo", () => Ke(e)), n("    fixupEdgeLabelCoords", () => wr(e)), n("    undoCoordinateSystem", () => pn(e)), n("    translateGraph", () => Lr(e)), n("    assignNodeIntersects", () => yr(e)), n("    reversePoints", () => Nr(e)), n("    acyclic.undo", () => Ue(e)), {
		graph: e,
		rawNodes: a
	};
}
function jn(e, n) {
	e.nodes().forEach((t) => {
		let r = e.node(t), o = n.node(t);
		r && (r.x = o.x, r.y = o.y, r.order = o.order, r.rank = o.rank, n.children(t).length && (r.width = o.width, r.height = o.height));
	}), e.edges().forEach((t) => {
		let r = e.edge(t), o = n.edge(t);
		r.points = o.points, Object.hasOwn(o, "x") && (r.x = o.x, r.y = o.y);
	}), e.graph().width = n.graph().width, e.graph().height = n.graph().height;
}
var dr = [
	"nodesep",
	"edgesep",
	"ranksep",
	"marginx",
	"marginy"
], lr = {
	ranksep: 50,
	edgesep: 20,
	nodesep: 50,
	rankdir: "TB",
	rankalign: "center"
}, ur = [
	"acyclicer",
	"ranker",
	"rankdir",
	"align",
	"rankalign"
], cr = [
	"width",
	"height",
	"rank"
], Cn = {
	width: 0,
	height: 0
}, fr = [
	"minlen",
	"weight",
	"width",
	"height",
	"labeloffset"
], hr = {
	minlen: 1,
	weight: 1,
	width: 0,
	height: 0,
	labeloffset: 10,
	labelpos: "r"
}, br = ["labelpos"];
function Tn(e) {
	let n = new C({
		multigraph: !0,
		compound: !0
	}), t = xe(e.graph());
	return n.setGraph(Object.assign({}, lr, ke(t, dr), W(t, ur))), e.nodes().forEach((r) => {
		let i = ke(xe(e.node(r)), cr);
		Object.keys(Cn).forEach((a) => {
			i[a] === void 0 && (i[a] = Cn[a]);
		}), n.setNode(r, i);
		let s = e.parent(r);
		s !== void 0 && n.setParent(r, s);
	}), e.edges().forEach((r) => {
		let o = xe(e.edge(r));
		n.setEdge(r, Object.assign({}, hr, ke(o, fr), W(o, br)));
	}), n;
}
function gr(e) {
	let n = e.graph();
	n.ranksep /= 2, e.edges().forEach((t) => {
		var o;
		let r = e.edge(t);
		r.minlen *= 2, ((o = r.labelpos) != null ? o : "r").toLowerCase() !== "c" && (n.rankdir === "TB" || n.rankdir === "BT" ? r.width += r.labeloffset : r.height += r.labeloffset);
	});
}
function pr(e) {
	e.edges().forEach((n) => {
		let t = e.edge(n);
		if (t.width && t.height) {
			let r = e.node(n.v);
			I(e, "edge-proxy", {
				rank: (e.node(n.w).rank - r.rank) / 2 + r.rank,
				e: n
			}, "_ep");
		}
	});
}
function mr(e) {
	let n = 0;
	e.nodes().forEach((t) => {
		let r = e.node(t);
		r.borderTop && (r.minRank = e.node(r.borderTop).rank, r.maxRank = e.node(r.borderBottom).rank, n = Math.max(n, r.maxRank));
	}), e.graph().maxRank = n;
}
function Er(e) {
	e.nodes().forEach((n) => {
		let t = e.node(n);
		if (t.dummy === "edge-proxy") {
			let r = t;
			e.edge(r.e).labelRank = t.rank, e.removeNode(n);
		}
	});
}
function Lr(e) {
	let n = Number.POSITIVE_INFINITY, t = 0, r = Number.POSITIVE_INFINITY, o = 0, i = e.graph(), s = i.marginx || 0, a = i.marginy || 0;
	function d(l) {
		let u = l.x, c = l.y, f = l.width, h = l.height;
		n = Math.min(n, u - f / 2), t = Math.max(t, u + f / 2), r = Math.min(r, c - h / 2), o = Math.max(o, c + h / 2);
	}
	e.nodes().forEach((l) => d(e.node(l))), e.edges().forEach((l) => {
		let u = e.edge(l);
		Object.hasOwn(u, "x") && d(u);
	}), n -= s, r -= a, e.nodes().forEach((l) => {
		let u = e.node(l);
		u.x -= n, u.y -= r;
	}), e.edges().forEach((l) => {
		let u = e.edge(l);
		u.points.forEach((c) => {
			c.x -= n, c.y -= r;
		}), Object.hasOwn(u, "x") && (u.x -= n), Object.hasOwn(u, "y") && (u.y -= r);
	}), i.width = t - n + s, i.height = o - r + a;
}
function yr(e) {
	e.edges().forEach((n) => {
		if (n.v === n.w) return;
		let t = e.edge(n), r = e.node(n.v), o = e.node(n.w), i, s;
		t.points ? (i = t.points[0], s = t.points[t.points.length - 1]) : (t.points = [], i = o, s = r), t.points.unshift(ie(r, i)), t.points.push(ie(o, s));
	});
}
function wr(e) {
	e.edges().forEach((n) => {
		let t = e.edge(n);
		if (Object.hasOwn(t, "x")) switch ((t.labelpos === "l" || t.labelpos === "r") && (t.width -= t.labeloffset), t.labelpos) {
			case "l":
				t.x -= t.width / 2 + t.labeloffset;
				break;
			case "r": t.x += t.width / 2 + t.labeloffset;
		}
	});
}
function Nr(e) {
	e.edges().forEach((n) => {
		let t = e.edge(n);
		t.reversed && t.points.reverse();
	});
}
function Gr(e) {
	e.nodes().forEach((n) => {
		if (e.children(n).length) {
			let t = e.node(n), r = e.node(t.borderTop), o = e.node(t.borderBottom), i = e.node(t.borderLeft[t.borderLeft.length - 1]), s = e.node(t.borderRight[t.borderRight.length - 1]);
			t.width = Math.abs(s.x - i.x), t.height = Math.abs(o.y - r.y), t.x = i.x + t.width / 2, t.y = r.y + t.height / 2;
		}
	}), e.nodes().forEach((n) => {
		e.node(n).dummy === "border" && e.removeNode(n);
	});
}
function vr(e) {
	e.edges().forEach((n) => {
		if (n.v === n.w) {
			let t = e.node(n.v);
			t.selfEdges || (t.selfEdges = []), t.selfEdges.push({
				e: n,
				label: e.edge(n)
			}), e.removeEdge(n);
		}
	});
}
function kr(e) {
	P(e).forEach((t) => {
		let r = 0;
		t.forEach((o, i) => {
			let s = e.node(o);
			typeof s.rank != "number" && (s.rank = 0), s.order = i + r, (s.selfEdges || []).forEach((a) => {
				I(e, "selfedge", {
					width: a.label.width,
					height: a.label.height,
					rank: s.rank,
					order: i + ++r,
					e: a.e,
					edgeLabel: a.label
				}, "_se"), (!Array.isArray(a.label.points) || a.label.points.length !== 7) && (a.label.points = [
					{
						x: 0,
						y: -10
					},
					{
						x: 0,
						y: -10
					},
					{
						x: 0,
						y: 0
					},
					{
						x: 0,
						y: 10
					},
					{
						x: 0,
						y: 10
					},
					{
						x: 0,
						y: 0
					},
					{
						x: 0,
						y: 0
					}
				]);
			}), delete s.selfEdges;
		});
	});
}
function xr(e) {
	e.nodes().forEach((n) => {
		let t = e.node(n), r = (o) => typeof o == "number" && isFinite(o);
		if (t.dummy === "selfedge") {
			let o = t, i = e.node(o.e.v), s = r(i == null ? void 0 : i.x) ? i.x : 0, a = r(i == null ? void 0 : i.y) ? i.y : 0, d = r(i == null ? void 0 : i.width) ? i.width : 0, l = r(i == null ? void 0 : i.height) ? i.height : 0, u = r(t.x) ? t.x : s, c = r(t.y) ? t.y : a, f = d / 2, h = l / 2;
			o.edgeLabel.points = [
				{
					x: u + f,
					y: c - h
				},
				{
					x: u + f,
					y: c - h
				},
				{
					x: u,
					y: c
				},
				{
					x: u - f,
					y: c + h
				},
				{
					x: u - f,
					y: c + h
				},
				{
					x: u,
					y: c
				},
				{
					x: u,
					y: c
				}
			], o.edgeLabel.x = u, o.edgeLabel.y = c, e.setEdge(o.e, o.edgeLabel), e.removeNode(n);
		} else t && Array.isArray(t.selfEdges) && t.selfEdges.forEach((o) => {
			if (!Array.isArray(o.label.points) || o.label.points.length !== 7) {
				let i = r(t.x) ? t.x : 0, s = r(t.y) ? t.y : 0, a = r(t.width) ? t.width : 0, d = r(t.height) ? t.height : 0, l = a / 2, u = d / 2;
				o.label.points = [
					{
						x: i + l,
						y: s - u
					},
					{
						x: i + l,
						y: s - u
					},
					{
						x: i,
						y: s
					},
					{
						x: i - l,
						y: s + u
					},
					{
						x: i - l,
						y: s + u
					},
					{
						x: i,
						y: s
					},
					{
						x: i,
						y: s
					}
				];
			}
		});
	});
}
function ke(e, n) {
	return B(W(e, n), Number);
}
function xe(e) {
	let n = Object.create(null);
	return e && Object.entries(e).forEach(([t, r]) => {
		typeof t == "string" && (t = t.toLowerCase()), n[t] = r;
	}), n;
}
/*! For license information please see dagre.esm.js.LEGAL.txt */

// src/report/page/drawing.ts
const CHARACTER_PX = 7.9;
const PADDING_PX = 24;
const NODE_HEIGHT_PX = 46;
function drawGraph(graph) {
	const placed = new C();
	const rankdir = require_tables.runsDownwards(graph) ? "TB" : "LR";
	placed.setGraph({
		rankdir,
		nodesep: 14,
		ranksep: rankdir === "TB" ? 28 : 48,
		marginx: 2,
		marginy: 2
	});
	graph.nodes.forEach(({ title, caption }, index) => {
		const width = Math.round(Math.max(require_lines.widthOf(title), require_lines.widthOf(caption)) * CHARACTER_PX) + PADDING_PX;
		placed.setNode(String(index), {
			width,
			height: NODE_HEIGHT_PX
		});
	});
	for (const [from, to] of graph.edges.toReversed()) placed.setEdge(String(from), String(to), {});
	Oe(placed);
	const edges = graph.edges.map(([from, to]) => {
		const points = placed.edge(String(from), String(to)).points.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`);
		return require_markup.element("polyline", { points: points.join(" ") });
	});
	const nodes = graph.nodes.map(({ title, caption, standing }, index) => {
		const { x, y, width, height } = placed.node(String(index));
		return require_markup.element("g", { class: require_files.looks[standing].style }, require_markup.element("rect", {
			x: x - width / 2,
			y: y - height / 2,
			width,
			height,
			rx: 6
		}), require_markup.element("text", {
			x,
			y: y - 4
		}, title), require_markup.element("text", {
			x,
			y: y + 14
		}, caption));
	});
	const head = require_markup.element("path", { d: "M0 0L8 4L0 8z" });
	const arrow = require_markup.element("marker", {
		id: "arrow",
		markerWidth: 8,
		markerHeight: 8,
		refX: 8,
		refY: 4,
		orient: "auto"
	}, head);
	const { width, height } = placed.graph();
	return require_markup.element("svg", {
		width,
		height,
		role: "img",
		"aria-label": "The tasks, and what each needs"
	}, arrow, edges, nodes);
}

// src/report/page/styles.ts
const styles = `
:root {
  color-scheme: light dark;
  --page: light-dark(#ffffff, #0d1117);
  --panel: light-dark(#f6f8fa, #151b23);
  --line: light-dark(#d1d9e0, #3d444d);
  --text: light-dark(#1f2328, #f0f6fc);
  --dim: light-dark(#59636e, #9198a1);
}
.green { --tone: light-dark(#1a7f37, #3fb950) }
.red { --tone: light-dark(#cf222e, #ff7b72) }
.yellow { --tone: light-dark(#9a6700, #d29922) }
.magenta { --tone: light-dark(#8250df, #ab7df8) }
.cyan { --tone: light-dark(#0969da, #58a6ff) }
.dim { --tone: var(--dim) }
.bold { --tone: var(--text); font-weight: 600 }
span[class], p.dim, small { color: var(--tone, var(--dim)) }

body { margin: 0 auto; padding: 1.5rem 1rem; max-width: 68rem; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word }
h1 { margin: 0; font-size: 1.4rem }
h2 { margin: 2rem 0 0.75rem; font-size: 1.1rem }
p, ul { margin: 0.5rem 0 }
code, pre { font: 13px/1.45 ui-monospace, 'DejaVu Sans Mono', monospace }
pre { margin: 0.75rem 0; padding: 0.75rem 1rem; border-radius: 6px; background: var(--panel); overflow-x: auto;
  white-space: pre-wrap; overflow-wrap: anywhere }
samp { font: inherit; white-space: pre }
.command { --tone: var(--text) }
li code, .command { user-select: all }
header, aside { margin-bottom: 0.75rem; padding: 0.75rem 1rem; border-left: 4px solid var(--tone); border-radius: 6px;
  background: color-mix(in srgb, var(--tone) 9%, var(--page)) }
summary { cursor: pointer }
.file > summary { padding: 0.2rem 0; font-weight: 600 }
.file > .task { margin-left: 1.25rem }
.task, .file { overflow-wrap: anywhere }
.task small, .file small { font-weight: 400 }
div.task { padding-left: 1rem }
.exchange { margin: 0.25rem 0 0.5rem; max-height: 40rem; overflow-y: auto }
footer { margin-top: 2rem; overflow-wrap: anywhere }

.wide { overflow-x: auto }
table { width: 100%; border-collapse: collapse }
th, td { padding: 0.3rem 0.75rem 0.3rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top }
th { font-weight: 600 }
th small { display: block; font-weight: 400 }
.timeline { table-layout: fixed; min-width: 40rem }
.timeline tr > :first-child { width: 13rem }
.timeline td + td, .timeline th + th { padding-left: 0.75rem; border-left: 1px solid var(--line) }
.timeline td small { display: block; line-height: 1.3 }
.bar { height: 0.5rem; min-width: 4px; margin: 0.2rem 0; border-radius: 2px; background: var(--tone) }

svg { display: block }
svg rect { fill: color-mix(in srgb, var(--tone) 12%, var(--page)); stroke: var(--tone); stroke-width: 1.5 }
svg text { fill: var(--text); font: 600 13px ui-monospace, 'DejaVu Sans Mono', monospace; text-anchor: middle }
svg text + text { fill: var(--dim); font-weight: 400 }
svg polyline { fill: none; stroke: var(--dim); stroke-linejoin: round; marker-end: url(#arrow) }
svg marker path { fill: var(--dim) }
`;

// src/report/page/tasks.ts
const MAX_TASKS$1 = 1e4;
const TOTAL_LENGTH = 12e6;
const MAX_TEXT_LENGTH = 5e4;
const MAX_UNFOLDED_TASKS = 50;
function tasksSection({ tasks, problems }, run, disclosure) {
	if (tasks.length === 0) return void 0;
	const shown = tasks.slice(0, MAX_TASKS$1);
	const length = Math.min(MAX_TEXT_LENGTH, Math.floor(TOTAL_LENGTH / shown.length / 2));
	const room = {
		lines: 1e400,
		width: 1e400,
		commandLength: length
	};
	const problemsByTask = new Map(problems.map((problem) => [problem.task?.id, problem]));
	const entryOf = (task) => {
		const problem = problemsByTask.get(task.id);
		const told = problem?.context ?? [];
		const recorded = told.some(([label]) => label === "request") || disclosure.isPublic ? [] : exchangeOf(run, task);
		const context = [
			...problem ? [["failure", problem.message]] : [],
			...told,
			...recorded.map(([label, text]) => [label, disclosure.withStandIns(require_wording.clip(text, length))])
		].map(([label, text]) => [label, label === "curl" ? text : require_wording.clip(text, length)]);
		const line = summaryOf(require_files.standingOf(task), task.title, [task.kind, ...require_files.notesOn(task)].join(", "));
		if (context.length === 0) return require_markup.element("div", { class: "task" }, line);
		const body = preformatted(require_verdict.contextLines({ context }, room), "exchange");
		return require_markup.element("details", { class: "task" }, require_markup.element("summary", {}, line), body);
	};
	const groups = [...require_files.groupByFile(shown)].map(([file, own]) => {
		const row = require_files.fileRowOf(file ?? "All tasks", own);
		const isFew = shown.length <= MAX_UNFOLDED_TASKS;
		if (file === void 0 && isFew) return own.map(entryOf);
		const isOpen = isFew || !require_files.isQuiet(row) && own.length <= MAX_UNFOLDED_TASKS;
		const summary = require_markup.element("summary", {}, summaryOf(row.standing, row.file, require_files.tally(own)));
		return require_markup.element("details", {
			class: "file",
			open: isOpen ? "" : void 0
		}, summary, own.map(entryOf));
	});
	return section("Each task", disclosure.isPublic && require_markup.element("p", { class: "dim" }, "Anyone may download this page, so only tasks that failed show what they sent and got."), groups, leftOut(tasks.length - shown.length, "task"));
}
function summaryOf(standing, name, note) {
	const { mark, style } = require_files.looks[standing];
	return [
		require_markup.element("span", { class: style }, mark),
		` ${require_wording.clip(name, 500)} `,
		require_markup.element("small", {}, note)
	];
}
function exchangeOf(run, { id, kind }) {
	const { current, effects } = require_run.historyOf(run, id);
	if (!current || current.state === "skipped" || require_task_rows.isParent({ kind })) return [];
	const effect = effects.at(-1);
	const output = current.output ?? effect?.end?.result;
	return (kind === "http.request" ? [["request", httpText(effect?.summary, effect?.input)], ["response", require_json.isJsonObject(output) ? httpText(require_json.stringifyJson(output.status_code), output) : void 0]] : [["input", textOf(effect?.input)], ["output", textOf(output)]]).flatMap(([label, text]) => text ? [[label, text]] : []);
}
function httpText(firstLine, message) {
	if (!require_json.isJsonObject(message)) return firstLine;
	const { headers, query, body, text, form, files, bodyFile } = message;
	const fields = Object.entries(require_json.isJsonObject(headers) ? headers : {}).flatMap(([name, values]) => [values].flat().map((value) => `${name}: ${textOf(value) ?? ""}`));
	const parts = Object.entries({
		query,
		form,
		files,
		bodyFile
	}).flatMap(([name, value]) => value === void 0 ? [] : `${name} ${require_json.stringifyJson(value)}`);
	return [
		firstLine,
		...fields,
		"",
		...parts,
		textOf(body ?? text)
	].join("\n");
}
function textOf(value) {
	if (value === void 0 || value === null) return void 0;
	return typeof value === "string" ? value : require_json.stringifyJson(value, 2);
}

// src/report/page/timeline.ts
const MAX_TASKS = 100;
function timelineSection(run, tasks) {
	const newest = run.attempts.at(-1);
	if (!newest || tasks.length === 0) return void 0;
	const recorded = new Map(run.attempts.map((attempt) => [attempt.attempt, attempt]));
	const known = [.../* @__PURE__ */ new Set([...recorded.keys(), ...newest.gaps])].sort((left, right) => left - right);
	const numbers = known.slice(-6);
	const shown = mostTelling(tasks);
	const rows = shown.map(({ id, name, assertion }) => [require_markup.element("code", {}, name), ...numbers.map((number) => {
		const attempt = recorded.get(number);
		return attempt && cellOf(require_run.historyOf(run, id), attempt, assertion);
	})]);
	const header = ["Task", ...numbers.map((number) => headerOf(number, recorded.get(number)))];
	return section("Timeline", grid(header, rows, "timeline"), leftOut(tasks.length - shown.length, "task"), leftOut(known.length - numbers.length, "attempt"));
}
function mostTelling(tasks) {
	const isQuiet = ({ state }) => Number(state === "succeeded" || state === "skipped" || state === "pending");
	const ranked = tasks.toSorted((left, right) => isQuiet(left) - isQuiet(right) || right.durationMs - left.durationMs);
	const chosen = new Set(ranked.slice(0, MAX_TASKS));
	return tasks.filter((task) => chosen.has(task));
}
function lengthMsOf({ time, activeUntil }) {
	return Math.max(1, Date.parse(activeUntil) - Date.parse(time));
}
function headerOf(number, attempt) {
	if (!attempt) return [`Attempt ${number}`, require_markup.element("small", {}, "no record")];
	const { style, word } = require_files.lookOfStatus(attempt.end?.verdict ?? "running");
	const started = `${attempt.time.slice(0, 19).replace("T", " ")} UTC`;
	return [
		`Attempt ${number} `,
		require_markup.element("span", { class: style }, word),
		require_markup.element("small", {}, `${started}, ${require_wording.formatDuration(lengthMsOf(attempt))}`)
	];
}
function cellOf({ starts, results }, attempt, isAssertion) {
	const inAttempt = (entry) => entry.attempt === attempt.attempt;
	const result = results.findLast(inAttempt);
	const startedAt = result?.startedAt ?? starts.find(inAttempt)?.time;
	if (startedAt === void 0) return void 0;
	const standing = result ? require_files.standingOf(require_task_rows.shownEndOf(result, isAssertion)) : "running";
	const { mark, word, style } = require_files.looks[standing];
	const offsetMs = Date.parse(startedAt) - Date.parse(attempt.time);
	const ms = result ? require_task_rows.durationMsOf(result) : lengthMsOf(attempt) - offsetMs;
	const percent = (part) => `${(99 * part / lengthMsOf(attempt)).toFixed(1)}%`;
	const hasRun = standing !== "reused" && standing !== "heldEarlier" && standing !== "skipped";
	const notes = [
		word,
		result && result.tries > 0 && require_wording.formatDuration(ms),
		result && result.tries > 1 && `${result.tries} tries`
	];
	return [hasRun && require_markup.element("div", {
		class: `bar ${style}`,
		style: `margin-left:${percent(offsetMs)};width:${percent(ms)}`
	}), require_markup.element("small", { class: style }, `${mark} ${notes.filter(Boolean).join(", ")}`)];
}

// src/report/page.ts
const MAX_FAILURE_BYTES = 8e6;
const MAX_UNFOLDED = 20;
const MAX_TEXTS = 100;
const HEAD = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>${styles}</style>
`;
function renderPage(report, run, disclosure) {
	const { isPublic = false } = disclosure;
	const { status, headline, next, questions, warnings, problems, tasks } = report;
	const { mark, style } = require_files.lookOfStatus(status);
	const verdict = require_markup.element("h1", {}, require_markup.element("span", { class: style }, mark), " ", prose(headline));
	const body = require_markup.element("body", {}, require_markup.element("header", { class: style }, verdict, next && require_markup.element("p", {}, prose(next))), questionsSection(questions.filter((question) => !require_questions.isOffer(question))), warnings.map((warning) => require_markup.element("aside", { class: "yellow" }, prose(warning))), problems.length > 0 && section(require_verdict.headingOf(problems), failuresOf(problems)), textSections(report), questionsSection(questions.filter(require_questions.isOffer)), tableSection(require_tables.uncheckedTable(report)), tasks.some(({ file }) => file) ? tableSection(require_tables.filesTable(report)) : tasks.length > 0 && graphSection(report), tasksSection(report, run, disclosure), timelineSection(run, tasks), [effectTable(report, isPublic), ...require_tables.accountTables(report)].map(tableSection), require_markup.element("footer", {}, require_markup.element("small", {}, prose(`Run \`${run.created.runId}\`. Head digest \`${report.run?.head ?? ""}\``))));
	return `${HEAD}${require_markup.element("title", {}, require_wording.clip(headline, 200)).text}\n${body.text}\n</html>\n`;
}
function questionsSection(questions) {
	return [questions.slice(0, 500).map(questionOf), leftOut(questions.length - 500, "question")];
}
function questionOf(question) {
	const { label, explanation, instruction, answers, hint } = question;
	const paragraph = (text) => text && require_markup.element("p", {}, prose(text));
	const lines = answers.map(({ line, meaning }) => require_markup.element("li", {}, require_markup.element("code", {}, `/agentctl ${line}`), `: ${meaning}`));
	return require_markup.element("aside", { class: "yellow" }, require_markup.element("strong", {}, `${label}: `, prose(require_questions.markedTitle(question))), paragraph(explanation), lines.length > 0 && [paragraph(instruction), require_markup.element("ul", {}, lines)], paragraph(hint));
}
function failuresOf(problems) {
	const render = (problem) => preformatted(require_terminal.problemBlock(problem)).text;
	const blocks = require_fitting.fittingTexts(problems, render, MAX_FAILURE_BYTES).map((text) => new require_markup.Markup(text));
	const folded = blocks.slice(MAX_UNFOLDED);
	return [
		blocks.slice(0, MAX_UNFOLDED),
		folded.length > 0 && require_markup.element("details", {}, require_markup.element("summary", {}, `${folded.length} more`), folded),
		leftOut(problems.length - blocks.length, "failure")
	];
}
function textSections({ tasks, findings }) {
	const diagnoses = tasks.filter(({ diagnosis }) => diagnosis);
	const diffs = tasks.filter(({ diff }) => diff);
	return [
		findings.length > 0 && section("Findings", findings.slice(0, MAX_TEXTS).map((finding) => preformatted(require_terminal.findingBlock(finding))), leftOut(findings.length - MAX_TEXTS, "finding")),
		diagnoses.length > 0 && section("Diagnosis", diagnoses.slice(0, MAX_TEXTS).map(({ name, diagnosis = "" }) => [require_markup.element("p", {}, require_markup.element("code", {}, name), ": a model wrote this, and nothing has checked it."), require_markup.element("pre", { class: "prose" }, require_wording.clipLines(diagnosis, 200, 4e3).join("\n"))]), leftOut(diagnoses.length - MAX_TEXTS, "text")),
		diffs.length > 0 && section("Changes", diffs.slice(0, MAX_TEXTS).map(({ name, diff = "" }) => preformatted(require_terminal.diffBlock(name, diff))), leftOut(diffs.length - MAX_TEXTS, "change"))
	];
}
function graphSection(report) {
	const graph = require_tables.graphOf(report.tasks);
	return section("Tasks", require_markup.element("p", {}, require_tables.describeGraph(report, graph)), require_markup.element("div", { class: "wide" }, drawGraph(graph)));
}
function effectTable({ effects }, isPublic) {
	return {
		heading: "Effects",
		columns: [
			"Task",
			"Attempt",
			"Change",
			"Scope",
			"Outcome"
		],
		rows: effects.map(({ taskName, attempt, operation, summary, scope, outcome }) => [
			`\`${taskName}\``,
			String(attempt),
			require_wording.clip(isPublic ? operation : summary ?? operation, 200),
			scope,
			outcome.replace("_", " ")
		])
	};
}

exports.renderPage = renderPage;