//! Stands in for the `inventory` crate, and collects nothing.
//!
//! Bevy submits every reflected type to it, and no feature turns that off. The game never reads the
//! list, but it keeps each type's reflection and serialisation in the download.

#![no_std]

use core::iter::{Empty, empty};

#[macro_export]
macro_rules! submit {
    ($($entry:tt)*) => {};
}

pub use submit as collect;

/// An enum, since `iter::<T>` must be a value.
#[expect(non_camel_case_types)]
pub enum Entries<T: 'static> {
    iter,
    Typed(&'static T),
}

pub use Entries::iter;

impl<T> IntoIterator for Entries<T> {
    type Item = &'static T;
    type IntoIter = Empty<&'static T>;

    fn into_iter(self) -> Self::IntoIter {
        empty()
    }
}
