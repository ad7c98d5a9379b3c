/// Why past games could not be read or stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArchiveError {
    /// There is no access to the archive.
    #[error("there is no access to the archive")]
    Unavailable,
    /// It is full, or refused the change.
    #[error("the archive is full or refused the change")]
    NotWritten,
    /// This many games are damaged, or from a later version.
    #[error("games that cannot be read: {0}")]
    Unreadable(usize),
    /// The game is no longer there.
    #[error("the game is no longer stored")]
    Missing,
}

/// A change to the game under one id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// The game's id.
    pub id: u64,
    /// Its summary and its game text. `None` deletes it.
    pub texts: Option<(String, String)>,
}

/// Past games under their ids, each as a summary and a game text. It holds no rules.
#[allow(async_fn_in_trait, reason = "a page has one thread")]
pub trait Archive {
    /// The id of every game.
    async fn ids(&self) -> Result<Vec<u64>, ArchiveError>;

    /// The summary of every game.
    async fn summaries(&self) -> Result<Vec<String>, ArchiveError>;

    /// The game text under each of these ids, if there is one.
    async fn texts(&self, ids: &[u64]) -> Result<Vec<Option<String>>, ArchiveError>;

    /// Hands those texts to `decide` and makes its edits, all or none, with no other writer between.
    async fn update(
        &self,
        ids: &[u64],
        decide: &mut dyn FnMut(Vec<Option<String>>) -> Vec<Edit>,
    ) -> Result<(), ArchiveError>;
}
