//! How a command ends when it cannot finish.

use std::io::{self, Write};
use std::process::ExitCode;

pub enum Failure {
    /// The input was wrong or a check failed: exit status 1.
    Error(String),
    /// The same, with the cause already on standard error.
    Reported,
    /// The flags make no sense together: exit status 2.
    Usage(String),
    /// Nobody reads the output any more.
    ClosedPipe,
}

impl Failure {
    pub fn error(cause: impl std::fmt::Display) -> Self {
        Self::Error(cause.to_string())
    }

    pub fn report(self) -> ExitCode {
        match &self {
            Self::Error(cause) | Self::Usage(cause) => warn(cause),
            Self::Reported | Self::ClosedPipe => {}
        }
        ExitCode::from(match self {
            Self::ClosedPipe => 0,
            Self::Error(_) | Self::Reported => 1,
            Self::Usage(_) => 2,
        })
    }
}

impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Self {
        if cause.kind() == io::ErrorKind::BrokenPipe { Self::ClosedPipe } else { Self::error(cause) }
    }
}

/// One line on standard error. Unlike `eprintln!`, it survives a closed pipe.
pub fn warn(cause: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "voxo: {cause}");
}
