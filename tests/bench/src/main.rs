//! Measures the libraries and the command line beside their peers. Run it through `scripts/bench`.

mod coaching;
mod dealing;
mod drills;
mod fewest;
mod guessing;
mod measure;
mod positions;
mod refusing;
mod replays;
mod reviewing;
mod rulings;
mod solving;
mod stock;
mod storing;

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, folder, count] = &wanted[..] {
        match flag.as_str() {
            "--stock" => return stock::write(folder.as_ref(), count.parse().unwrap()),
            "--replays" => return stock::write_replays(folder.as_ref(), count.parse().unwrap()),
            _ => {}
        }
    }
    let suites: &[(&str, fn())] = &[
        ("dealing", dealing::run),
        ("refusing", refusing::run),
        ("solving", solving::run),
        ("coaching", coaching::run),
        ("reviewing", reviewing::run),
        ("guessing", guessing::run),
        ("drills", drills::run),
        ("rulings", rulings::run),
        ("fewest", fewest::run),
        ("replays", replays::run),
        ("storing", storing::run),
    ];
    println!("| Work | Ours | Peer | Its time | Ratio | Target |\n|---|---|---|---|---|---|");
    for (name, run) in suites {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
}
