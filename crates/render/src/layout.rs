//! Places the nodes of a forest side by side, as close as their outlines allow.

/// For each level of a subtree, from its root down, how far it reaches to the left and the right.
type Outline = Vec<[f64; 2]>;

/// The middle of each node, from 0 at the left edge, and the width of the whole. A node is centred
/// over its children. `order` has every node after its parent, and `children`'s last list is the roots.
pub(crate) fn spread(
    order: &[usize],
    children: &[Vec<usize>],
    widths: &[f64],
    gap: f64,
) -> (Vec<f64>, f64) {
    let (mut outlines, mut middles) = (vec![Outline::new(); widths.len()], vec![0.0; widths.len()]);
    for &node in order.iter().rev() {
        let below = pack(&children[node], &mut outlines, &mut middles, gap);
        outlines[node] =
            [[-widths[node] / 2.0, widths[node] / 2.0]].into_iter().chain(below).collect();
    }
    let roots = &children[widths.len()];
    let whole = pack(roots, &mut outlines, &mut middles, 3.0 * gap);
    let left = whole.iter().map(|level| level[0]).fold(0.0, f64::min);
    roots.iter().for_each(|&root| middles[root] -= left);
    for &node in order {
        children[node].iter().for_each(|&child| middles[child] += middles[node]);
    }
    (middles, whole.iter().map(|level| level[1]).fold(0.0, f64::max) - left)
}

/// Sets each sibling's offset from their middle, and gives their joint outline.
fn pack(siblings: &[usize], outlines: &mut [Outline], offsets: &mut [f64], gap: f64) -> Outline {
    let (mut joint, mut offset) = (Outline::new(), 0.0);
    for &sibling in siblings {
        let outline = std::mem::take(&mut outlines[sibling]);
        // Cousins stand further apart than siblings, so that families can be told apart.
        let needed = joint.iter().zip(&outline).enumerate().map(|(level, (placed, next))| {
            placed[1] - next[0] + if level == 0 { gap } else { 1.8 * gap }
        });
        offset = needed.fold(0.0, f64::max);
        offsets[sibling] = offset;
        for (level, [left, right]) in outline.into_iter().enumerate() {
            match joint.get_mut(level) {
                Some(placed) => placed[1] = right + offset,
                None => joint.push([left + offset, right + offset]),
            }
        }
    }
    siblings.iter().for_each(|&sibling| offsets[sibling] -= offset / 2.0);
    joint.into_iter().map(|level| level.map(|edge| edge - offset / 2.0)).collect()
}
