import type { SecretReference } from './policy.js';
import type { Origin } from './source.js';
import type { Template } from './template.js';
/** One use of a capability, as written in a task, a probe, a compensation or an agent's tools. */
export interface Call {
    /** A descriptor's kind. `run:` is `process.run`, `once:` is `process.once`, `agent:NAME` is `agent`. */
    kind: string;
    /** The key in `definitions.actions` or `definitions.agents`. */
    name?: string;
    /** The `with` map over the action's defaults, less its secret references. */
    input: Template;
    /** Only what a file spells out is a reference. A value that merely looks like one stays data. */
    references: {
        at: string[];
        reference: SecretReference;
    }[];
    /** Written in the workflow file itself, not in a pack or by a model. */
    trusted: boolean;
    /** The map that holds the keys of `input`: `with`, or the task itself for `run:` and `once:`. */
    origin: Origin;
    /** The `http:` line that gives its method and its target, if it has one. */
    requestLine?: Origin;
    /** Set by the engine for one look of a `reconcile` probe. The engine does the waiting. */
    isProbe?: true;
}
