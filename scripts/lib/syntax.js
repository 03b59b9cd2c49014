/** Every node of a syntax tree from Rollup, each as `[node, ancestors]` with the nearest first. */
export function* nodesIn(node, ancestors = []) {
  if (!node || typeof node !== 'object') return;
  const isNode = typeof node.type === 'string';
  if (isNode) yield [node, ancestors];
  const childAncestors = isNode ? [node, ...ancestors] : ancestors;
  for (const child of Object.values(node)) yield* nodesIn(child, childAncestors);
}
