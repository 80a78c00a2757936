//! Helper threads for one search.

use langkah_core::{Cancel, Meter};

/// Enough for a thread that searches to the greatest depth in the game with the largest positions.
pub const STACK_BYTES: usize = 16 << 20;

/// Runs `lead` here and `help` on up to `threads - 1` other threads, numbered from 1, which are
/// stopped when the leader returns. They work together only through the tables they share.
/// All their nodes are added to `meter`.
pub(crate) fn run_with_helpers<R>(
    threads: usize,
    meter: &mut Meter,
    help: impl Fn(usize, &mut Meter) + Sync,
    lead: impl FnOnce(&mut Meter) -> R,
) -> R {
    if threads <= 1 {
        return lead(meter);
    }
    let done = Cancel::default();
    let mut own = meter.share(threads, &done);
    std::thread::scope(|scope| {
        let spawn = |number| {
            let (mut meter, help) = (own.clone(), &help);
            let work = move || {
                help(number, &mut meter);
                meter.nodes()
            };
            // Where no thread can be had, as in WebAssembly, the leader works alone.
            std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok()
        };
        let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
        let result = lead(&mut own);
        done.cancel();
        meter.add(own.nodes());
        for helper in helpers {
            meter.add(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        result
    })
}
