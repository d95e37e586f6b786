//! Hints to the processor and the kernel, for tables that are large and read at random.

/// An empty vector with room for `capacity` items, on huge pages where the system has them.
///
/// That saves most of the page faults of filling it and most of the TLB misses of reading it.
pub(super) fn huge_vec<T>(capacity: usize) -> Vec<T> {
    let vec = Vec::<T>::with_capacity(capacity);
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let start = vec.as_ptr().cast::<libc::c_void>().cast_mut();
        let skipped = start.addr().next_multiple_of(HUGE_PAGE) - start.addr();
        if let Some(length) = (capacity * size_of::<T>()).checked_sub(skipped) {
            // SAFETY: the range lies in the allocation, and this advice leaves its contents alone.
            // A refusal only costs speed.
            unsafe { libc::madvise(start.byte_add(skipped), length, libc::MADV_HUGEPAGE) };
        }
    }
    vec
}

/// Starts loading `items[index]` into the cache.
#[inline(always)]
pub(super) fn prefetch<T>(items: &[T], index: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: SSE is part of x86-64, and a prefetch never faults, whatever the address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().wrapping_add(index).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (items, index);
}
