/** What anyone may know of a planned task. Reports are made from it, also where the plan was not kept. */
export interface TaskOutline {
    id: string;
    /** The task's `name`. */
    name?: string;
    /** In a run of many files: the one that it belongs to. */
    file?: string;
    /** A capability's kind, or `router`, `aggregate` and the like. */
    kind: string;
    needs: string[];
    assertion?: true;
    /** How many entries its `expect` has. */
    entries?: number;
    runsAgent?: true;
    /** It has a `reconcile` probe. */
    probed?: true;
    /** It runs however its `needs` ended. */
    always?: true;
    /** Of a child of a `foreach` or a `matrix`: what it is known by, wherever it stands in the list. */
    item?: string;
    /** Of such a child: what people call it, such as `publish[core]`. */
    label?: string;
    /** It belongs to a child of this computed list, or stands for all of them. */
    list?: string;
}
