type List = readonly string[];

interface Branch {
  list?: List;
  next: Map<string, Branch>;
}

/** Gives one array for all equal lists. A search then reads a few thousand, not one for each line. */
export function listSharer() {
  const root: Branch = { list: undefined, next: new Map() };
  return (list: List): List => {
    let branch = root;
    for (const item of list) {
      let next = branch.next.get(item);
      if (!next) {
        next = { list: undefined, next: new Map() };
        branch.next.set(item, next);
      }
      branch = next;
    }
    branch.list ??= list;
    return branch.list;
  };
}
