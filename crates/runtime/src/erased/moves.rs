//! A move of any game. It is stored inline, since a move must be `Copy` and a `Box` is not.

#![allow(unsafe_code)]

use std::any::TypeId;
use std::fmt::{self, Debug};
use std::hash::{Hash, Hasher};
use std::mem::MaybeUninit;

type Storage = MaybeUninit<[u64; 3]>;

/// A move of any game. It compares, hashes and prints as the move inside it does.
#[derive(Clone, Copy)]
pub struct DynMove {
    /// Holds a value of the type that `vtable` was made for.
    storage: Storage,
    vtable: &'static Vtable,
}

struct Vtable {
    type_id: TypeId,
    eq: fn(&DynMove, &DynMove) -> bool,
    hash: fn(&DynMove, &mut dyn Hasher),
    fmt: fn(&DynMove, &mut fmt::Formatter) -> fmt::Result,
}

impl DynMove {
    /// Erases a move's type.
    #[inline(always)]
    pub fn new<M: Copy + Eq + Hash + Debug + Send + Sync + 'static>(choice: M) -> Self {
        const {
            assert!(
                size_of::<M>() <= size_of::<Storage>(),
                "a game's Move must fit in 24 bytes: use smaller integers, or an index"
            );
        }
        let mut storage = Storage::uninit();
        // SAFETY: the storage is large enough, as asserted above, and the write needs no alignment.
        unsafe { storage.as_mut_ptr().cast::<M>().write_unaligned(choice) };
        let vtable = &const {
            Vtable {
                type_id: TypeId::of::<M>(),
                eq: |one, other| one.get::<M>() == other.get::<M>(),
                hash: |choice, mut hasher| choice.get::<M>().hash(&mut hasher),
                fmt: |choice, out| choice.get::<M>().fmt(out),
            }
        };
        Self { storage, vtable }
    }

    /// The move, as its game's `Move`.
    #[inline(always)]
    pub fn get<M: Copy + 'static>(&self) -> M {
        assert!(self.vtable.type_id == TypeId::of::<M>(), "a move is used only with its own game");
        // SAFETY: `new` wrote an `M` here, as the vtable shows, and an `M` may be copied.
        unsafe { self.storage.as_ptr().cast::<M>().read_unaligned() }
    }
}

impl PartialEq for DynMove {
    fn eq(&self, other: &Self) -> bool {
        self.vtable.type_id == other.vtable.type_id && (self.vtable.eq)(self, other)
    }
}

impl Eq for DynMove {}

impl Hash for DynMove {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.vtable.hash)(self, hasher);
    }
}

impl Debug for DynMove {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        (self.vtable.fmt)(self, out)
    }
}

#[cfg(test)]
mod tests {
    use std::hash::{BuildHasher, RandomState};

    use super::*;

    #[test]
    fn it_behaves_as_the_move_inside_it() {
        let choice = (3_u8, "padded");
        let (erased, hasher) = (DynMove::new(choice), RandomState::new());
        assert_eq!(erased.get::<(u8, &str)>(), choice);
        assert_eq!(hasher.hash_one(erased), hasher.hash_one(choice));
        assert_eq!(format!("{erased:?}"), format!("{choice:?}"));
        assert_eq!(erased, DynMove::new(choice));
        assert_ne!(erased, DynMove::new((4_u8, "padded")));
        assert_ne!(DynMove::new(1_u8), DynMove::new(1_i8));
        assert_eq!(DynMove::new(u128::MAX).get::<u128>(), u128::MAX);
    }

    #[test]
    #[should_panic = "only with its own game"]
    fn it_is_never_read_as_another_type() {
        DynMove::new(1_u8).get::<u64>();
    }
}
