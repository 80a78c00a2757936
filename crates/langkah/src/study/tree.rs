//! Changes to a game's tree of variations.
//!
//! A path names a position. `[5]` is after five plies of the main line. `[5, 0, 2]` is after two
//! plies of the first variation that leaves it there, and so on.

use langkah_core::{Message, message};
use langkah_runtime::DynMove;
use langkah_runtime::record::{Annotation, Played, Variation};

pub(super) type Line = Variation<DynMove>;

fn nowhere() -> Message {
    message!("study-no-such-place")
}

/// The line that a path ends in, and the plies that it takes of it.
fn line_at<'a>(line: &'a mut Line, path: &[usize]) -> Result<(&'a mut Line, usize), Message> {
    match *path {
        [ply] if ply <= line.moves.len() => Ok((line, ply)),
        [ply, index, ref rest @ ..] => {
            let fork = line.annotation_mut(ply).ok_or_else(nowhere)?;
            line_at(fork.variations.get_mut(index).ok_or_else(nowhere)?, rest)
        }
        _ => Err(nowhere()),
    }
}

pub(super) fn annotation_at<'a>(
    main: &'a mut Line,
    path: &[usize],
) -> Result<&'a mut Annotation<DynMove>, Message> {
    let (line, ply) = line_at(main, path)?;
    line.annotation_mut(ply).ok_or_else(nowhere)
}

/// The moves from the start to a position.
pub(super) fn moves_to(main: &mut Line, path: &[usize]) -> Result<Vec<DynMove>, Message> {
    line_at(main, path)?;
    let mut moves = Vec::new();
    for end in (1..=path.len()).step_by(2) {
        let (line, ply) = line_at(main, &path[..end])?;
        moves.extend(line.moves[..ply].iter().map(|played| played.choice));
    }
    Ok(moves)
}

/// The start of a variation is a position of the line that it leaves.
pub(super) fn shortest(mut path: Vec<usize>) -> Vec<usize> {
    while path.len() > 2 && path.last() == Some(&0) {
        path.truncate(path.len() - 2);
    }
    path
}

fn at_ply(path: &[usize], ply: usize) -> Vec<usize> {
    [&path[..path.len() - 1], &[ply]].concat()
}

/// The rest of the path into the variation of a fork that begins with these moves.
fn find(fork: &Annotation<DynMove>, moves: &[DynMove]) -> Option<Vec<usize>> {
    fork.variations.iter().enumerate().find_map(|(index, line)| {
        if line.moves.iter().map(|played| &played.choice).take(moves.len()).eq(moves) {
            return Some(vec![index, moves.len()]);
        }
        Some([vec![index, 0], find(&line.opening, moves)?].concat())
    })
}

/// Follows a move, adding it if the tree lacks it. A main line that `is_final` gets no longer.
pub(super) fn play(
    main: &mut Line,
    path: &[usize],
    choice: DynMove,
    is_final: bool,
) -> Result<Vec<usize>, Message> {
    let (line, ply) = line_at(main, path)?;
    let next = line.moves.get(ply).map(|played| played.choice);
    let known = line.annotation_mut(ply).and_then(|fork| find(fork, &[choice]));
    let (fork_ply, moves) = match (next, known, line.moves.last()) {
        (Some(next), ..) if next == choice => return Ok(at_ply(path, ply + 1)),
        (_, Some(rest), _) => return Ok([path, &rest].concat()),
        (Some(_), ..) => (ply, vec![choice]),
        // PGN has no variation after the last move, so this one repeats that move.
        (None, _, Some(last)) if is_final && path.len() == 1 => {
            (ply - 1, vec![last.choice, choice])
        }
        (None, ..) => {
            line.moves.push(choice.into());
            return Ok(at_ply(path, ply + 1));
        }
    };
    let fork = line.annotation_mut(fork_ply).ok_or_else(nowhere)?;
    let rest = find(fork, &moves).unwrap_or_else(|| {
        let moves: Vec<_> = moves.iter().copied().map(Played::from).collect();
        let rest = vec![fork.variations.len(), moves.len()];
        fork.variations.push(Variation { moves, ..Variation::EMPTY });
        rest
    });
    Ok([at_ply(path, fork_ply), rest].concat())
}

/// Makes the variation that a path ends in change places with the rest of the line that it leaves.
pub(super) fn promote(main: &mut Line, path: &[usize]) -> Result<Vec<usize>, Message> {
    line_at(main, path)?;
    let [.., index, plies] = *path else { return Ok(path.to_vec()) };
    let above = &path[..path.len() - 2];
    let (line, ply) = line_at(main, above)?;
    let rest = line.moves.split_off(ply);
    let fork = line.last_annotation();
    let Variation { opening, moves } = fork.variations.remove(index);
    if !rest.is_empty() {
        fork.variations.insert(index, Variation { moves: rest, ..Variation::EMPTY });
    }
    fork.comments.extend(opening.comments);
    fork.glyphs.extend(opening.glyphs);
    fork.properties.extend(opening.properties);
    fork.variations.extend(opening.variations);
    line.moves.extend(moves);
    Ok(at_ply(above, ply + plies))
}

/// Takes out the move that a path ends with, and all that follows it. Its first alternative takes its place.
pub(super) fn delete(main: &mut Line, path: &[usize]) -> Result<Vec<usize>, Message> {
    let (line, ply) = line_at(main, path)?;
    let kept = ply.checked_sub(1).ok_or_else(nowhere)?;
    line.moves.truncate(kept);
    let before = at_ply(path, kept);
    if !line.last_annotation().variations.is_empty() {
        promote(main, &[&before[..], &[0, 0]].concat())?;
    } else if let [ref above @ .., index, 0] = before[..] {
        annotation_at(main, above)?.variations.remove(index);
    }
    Ok(shortest(before))
}

/// Adds what `other` says of the moves that the two lines share. A verdict that `line` has stands.
pub(super) fn merge(line: &mut Line, other: Line, has_properties: bool) {
    let add = |own: &mut Annotation<DynMove>, more: Annotation<DynMove>| {
        if let (None, Some(glyph)) = (own.verdict(), more.verdict()) {
            own.set_verdict(glyph, has_properties);
        }
        for comment in more.comments {
            if !own.comments.contains(&comment) {
                own.comments.push(comment);
            }
        }
        for variation in more.variations {
            let moves: Vec<_> = variation.moves.iter().map(|played| played.choice).collect();
            if find(own, &moves).is_none() {
                own.variations.push(variation);
            }
        }
    };
    add(&mut line.opening, other.opening);
    let pairs = line.moves.iter_mut().zip(other.moves);
    for (own, more) in pairs.take_while(|(own, more)| own.choice == more.choice) {
        add(&mut own.annotation, more.annotation);
    }
}
