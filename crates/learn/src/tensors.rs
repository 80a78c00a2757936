//! Named arrays in the safetensors format, which holds nothing but numbers and a header of JSON.

use std::collections::HashMap;

use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};

const HEADER_KEY: &str = "langkah";

/// A number that an array may hold.
pub trait Element: Copy {
    const TYPE: Dtype;
    fn write(all: &[Self]) -> Vec<u8>;
    fn read(bytes: &[u8]) -> Vec<Self>;
}

macro_rules! elements {
    ($($number:ty => $type:ident),*) => {$(
        impl Element for $number {
            const TYPE: Dtype = Dtype::$type;

            fn write(all: &[Self]) -> Vec<u8> {
                all.iter().flat_map(|number| number.to_le_bytes()).collect()
            }

            fn read(bytes: &[u8]) -> Vec<Self> {
                bytes.as_chunks().0.iter().map(|&bytes| Self::from_le_bytes(bytes)).collect()
            }
        }
    )*};
}

elements!(u8 => U8, i32 => I32, u64 => U64, f32 => F32);

#[derive(Default)]
pub struct Tensors {
    /// In the order of their names.
    all: Vec<(String, Dtype, Vec<usize>, Vec<u8>)>,
    pub header: Option<String>,
}

impl Tensors {
    pub fn add<T: Element>(&mut self, name: &str, shape: &[usize], values: &[T]) {
        let place = self.all.partition_point(|(own, ..)| own.as_str() < name);
        self.all.insert(place, (name.to_owned(), T::TYPE, shape.to_vec(), T::write(values)));
    }

    /// An array's shape and numbers, if there is one of this name and type.
    pub fn get<T: Element>(&self, name: &str) -> Option<(&[usize], Vec<T>)> {
        let (.., shape, bytes) =
            self.all.iter().find(|(own, kind, ..)| own == name && *kind == T::TYPE)?;
        Some((shape, T::read(bytes)))
    }

    /// Changes if any number does.
    pub fn checksum(&self) -> u64 {
        let words = self.all.iter().flat_map(|(.., bytes)| bytes.chunks(8));
        let word = |bytes: &[u8]| bytes.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
        words.fold(0, |sum, bytes| langkah_core::mix(sum ^ word(bytes)).wrapping_add(1))
    }

    pub fn write(&self) -> Vec<u8> {
        let views = self.all.iter().map(|(name, kind, shape, bytes)| {
            (
                name,
                TensorView::new(*kind, shape.clone(), bytes)
                    .expect("an array has as many numbers as its shape"),
            )
        });
        let header =
            self.header.clone().map(|header| HashMap::from([(HEADER_KEY.to_owned(), header)]));
        safetensors::serialize(views, header).expect("a header is far below the format's limit")
    }

    pub fn read(bytes: &[u8]) -> Option<Self> {
        let header = SafeTensors::read_metadata(bytes)
            .ok()?
            .1
            .metadata()
            .as_ref()
            .and_then(|keys| keys.get(HEADER_KEY).cloned());
        let mut all: Vec<_> = (SafeTensors::deserialize(bytes).ok()?.tensors().into_iter())
            .map(|(name, view)| (name, view.dtype(), view.shape().to_vec(), view.data().to_vec()))
            .collect();
        all.sort_by(|one, other| one.0.cmp(&other.0));
        Some(Self { all, header })
    }
}
