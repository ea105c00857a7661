/** Gives an element a style until the animation is cancelled. This changes no node or attribute. */
export function hold(element: Element, style: PropertyIndexedKeyframes): Animation {
  const animation = element.animate(style, { fill: 'forwards' });
  animation.persist();
  return animation;
}
