//! Writes the man pages and shell completions for a package. It is no part of a normal build.

use std::path::Path;
use std::{fs, io};

use clap::Command;
use clap_complete::Shell;

/// `share` is a package's `usr/share`.
pub(crate) fn write(command: Command, share: &Path) -> io::Result<()> {
    let name = command.get_name().to_owned();
    let completions = [
        (Shell::Bash, "bash-completion/completions", name.clone()),
        (Shell::Fish, "fish/vendor_completions.d", format!("{name}.fish")),
        (Shell::Zsh, "zsh/vendor-completions", format!("_{name}")),
    ];
    for (shell, folder, file) in completions {
        fs::create_dir_all(share.join(folder))?;
        let mut file = fs::File::create(share.join(folder).join(file))?;
        clap_complete::generate(shell, &mut command.clone(), &name, &mut file);
    }
    fs::create_dir_all(share.join("man/man1"))?;
    clap_mangen::generate_to(command, share.join("man/man1"))
}
