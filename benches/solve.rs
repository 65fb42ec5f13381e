//! Times `voxo solve`, `prove` and `verify` as whole processes, beside another solver if its commands are given.
//!
//!     cargo bench --bench solve -- --other-qubic 'solver value' --other-points 'solver score'

use std::error::Error;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use clap::Parser;

/// The other solver's commands are run by the shell, with move lists on standard input, one a line.
#[derive(Parser)]
struct Args {
    /// Proves that O loses after the one list that it reads, `000`
    #[arg(long, value_name = "COMMAND")]
    other_prove: Option<String>,
    /// Solves Qubic positions
    #[arg(long, value_name = "COMMAND")]
    other_qubic: Option<String>,
    /// Solves Points positions
    #[arg(long, value_name = "COMMAND")]
    other_points: Option<String>,
    /// The binary to time
    #[arg(long, default_value = env!("CARGO_BIN_EXE_voxo"))]
    voxo: String,
    /// Voxo's time is the median of this many runs; the other solver runs once
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
    /// Also time the jobs that take many seconds
    #[arg(long)]
    long: bool,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

type Fallible<T> = Result<T, Box<dyn Error>>;

/// The seconds that `command` takes. `cases` has a move list on each line, and may have its value after a tab.
fn time(command: &mut Command, cases: &str, check_values: bool) -> Fallible<f64> {
    let rows = || cases.lines().filter(|row| !row.starts_with('#'));
    let input: String = rows().flat_map(|row| [row.split('\t').next().unwrap_or(row), "\n"]).collect();
    let start = Instant::now();
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    child.stdin.take().ok_or("no input")?.write_all(input.as_bytes())?;
    let output = child.wait_with_output()?;
    let seconds = start.elapsed().as_secs_f64();
    let answers = String::from_utf8_lossy(&output.stdout);
    if !output.status.success() || check_values && !rows().all(|row| answers.contains(&format!("{row}\t"))) {
        return Err(
            format!("{command:?} failed or was wrong:\n{answers}{}", String::from_utf8_lossy(&output.stderr)).into()
        );
    }
    Ok(seconds)
}

fn main() -> Fallible<()> {
    let (args, folder) = (Args::parse(), tempfile::tempdir()?);
    let median = |arguments: &str, cases: &str| -> Fallible<f64> {
        let run = |_| time(Command::new(&args.voxo).current_dir(&folder).args(arguments.split(' ')), cases, true);
        let mut times = (0..args.runs).map(run).collect::<Fallible<Vec<_>>>()?;
        times.sort_by(f64::total_cmp);
        Ok(times[times.len() / 2])
    };
    let (qubic, points) =
        (include_str!("../tests/cases/qubic-hard.tsv"), include_str!("../tests/cases/points-hard.tsv"));
    let mut jobs = vec![
        (
            "Prove Qubic from nothing",
            "prove --out qubic.proof",
            "",
            args.other_prove.as_ref().map(|other| (other, "000")),
        ),
        ("`qubic-hard.tsv`", "solve --no-book", qubic, args.other_qubic.as_ref().map(|other| (other, qubic))),
        (
            "`points-hard.tsv`",
            "solve --no-book --game points",
            points,
            args.other_points.as_ref().map(|other| (other, points)),
        ),
    ];
    if args.long {
        jobs.push(("Prove Qubic after `100`", "prove 100 --out 100.proof", "", None));
        jobs.push(("Solve Points after `111 000 222`", "solve --no-book --game points", "111 000 222\t0", None));
    }
    println!(
        "| Job | One thread | Two threads | Gain | Other solver | One thread is | Two are |\n|---|---|---|---|---|---|---|"
    );
    for (name, arguments, cases, other) in jobs {
        let (one, two) =
            (median(&format!("{arguments} --threads 1"), cases)?, median(&format!("{arguments} --threads 2"), cases)?);
        let other =
            other.map(|(command, cases)| time(Command::new("sh").args(["-c", command]), cases, false)).transpose()?;
        let compared =
            other.map_or("| |".to_owned(), |other| format!("{other:.1} s | {:.0}× | {:.0}×", other / one, other / two));
        println!("| {name} | {one:.2} s | {two:.2} s | {:.2}× | {compared} |", one / two);
    }
    for proof in ["qubic.proof", "100.proof"].into_iter().filter(|proof| folder.path().join(proof).exists()) {
        let megabytes = folder.path().join(proof).metadata()?.len() as f64 / 1e6;
        println!(
            "| Verify `{proof}`, {megabytes:.1} MB | {:.2} s | | | | | |",
            median(&format!("verify {proof}"), "")?
        );
    }
    Ok(())
}
