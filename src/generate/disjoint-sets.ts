/** Union-find over the numbers below `size`. */
export class DisjointSets {
  /** A member's parent or, for a root, minus the size of its set. */
  private readonly links: Int32Array;

  constructor(size: number) {
    this.links = new Int32Array(size).fill(-1);
  }

  find(member: number): number {
    const { links } = this;
    let root = member;
    while (links[root] >= 0) root = links[root];
    if (root !== member) links[member] = root;
    return root;
  }

  sizeOf(member: number): number {
    return -this.links[this.find(member)];
  }

  /** Merges two members' sets. Returns false if they were one already. */
  join(a: number, b: number): boolean {
    const { links } = this;
    const rootA = this.find(a);
    const rootB = this.find(b);
    if (rootA === rootB) return false;
    const large = links[rootA] <= links[rootB] ? rootA : rootB;
    const small = rootA + rootB - large;
    links[large] += links[small];
    links[small] = large;
    return true;
  }
}
