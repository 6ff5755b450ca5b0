//! The command line, as its users meet it: through arguments, files, signals and exit statuses.

mod bitcode;
mod campaign;
mod files;
mod findings;
mod kills;
mod releases;
mod reports;
mod sandbox;
mod stages;
mod subjects;
mod survival;
