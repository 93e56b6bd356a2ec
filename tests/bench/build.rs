//! Tells the tests whether the reference replays lie beside the checkout.

fn main() {
    // Cargo reruns this on every build while the folder is missing, so it notices it appear.
    println!("cargo::rerun-if-changed=../../../shared");
    println!("cargo::rustc-check-cfg=cfg(has_reference_replays)");
    if std::path::Path::new("../../../shared/replays").exists() {
        println!("cargo::rustc-cfg=has_reference_replays");
    }
}
