//! Rebuilds the game when an embedded asset changes, and gives the Windows programs their icon.

fn main() {
    // `include_dir!` does not notice a new file by itself.
    println!("cargo:rerun-if-changed=assets");

    #[cfg(windows)]
    embed_icon();
}

#[cfg(windows)]
fn embed_icon() {
    const ICON: &str = "packaging/ronda.ico";

    println!("cargo:rerun-if-changed={ICON}");
    // In a build script `cfg(windows)` describes the host, which may not be the target.
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new()
            .set_icon(ICON)
            .set("ProductName", "Ronda")
            .set("FileDescription", "Ronda")
            .compile()
            .expect("the Windows SDK's resource compiler should embed the icon");
    }
}
