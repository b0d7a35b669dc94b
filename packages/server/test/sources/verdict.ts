/** How a walk's last page ends it: "complete", or the reasons of its gaps. */
export function verdict(pages) {
  const { state, gaps } = pages.at(-1).coverage;
  return gaps?.map(({ reason }) => reason).join() ?? state;
}
