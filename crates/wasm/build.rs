//! Gives the module the stack that a native search has.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|target| target == "wasm32") {
        println!("cargo::rustc-link-arg=-zstack-size={}", 16 << 20);
    }
}
