use game::Size;
use records::player::past::ArchiveError;
use records::player::{Kind, Player};

use crate::device::{Device, Tab, finish};

#[test]
fn any_game_can_be_deleted_and_brought_back_with_or_without_an_archive() {
    for lacks_archive in [false, true] {
        let mut tab = Tab::with_game(Size::CLASSIC, 4);
        tab.device.lacks_archive.set(lacks_archive);
        tab.act(Player::new_game);
        tab.play(6);
        let (own, other) = (tab.session(), tab.device.tab());
        tab.practise();
        tab.play(2);

        let delete = |listed| finish(tab.past.delete(listed)).unwrap();
        let deleted: Vec<_> = tab.list().iter().map(delete).collect();
        assert_eq!(tab.player.read().kind(), Kind::Own);
        assert_eq!((tab.lengths(), other.lengths()), (vec![], vec![]));
        for game in &deleted {
            finish(tab.past.undelete(game)).unwrap();
        }
        tab.reload();
        assert_eq!((tab.lengths(), tab.session()), (vec![2, 4, 6], own));
    }
}

#[test]
fn a_side_game_without_a_move_is_not_listed() {
    let tab = Device::default().tab();
    tab.practise();
    tab.practise();
    assert_eq!(tab.list(), []);
}

/// Twenty archived games, the text of one of them damaged, and a backup from before the damage.
fn with_a_damaged_game() -> (Tab, String) {
    let tab = Device::default().tab();
    for _ in 0..20 {
        tab.play(3);
        tab.act(Player::new_game);
    }
    let sound = tab.back_up();
    let mut games = tab.device.games.borrow_mut();
    games.values_mut().next().unwrap().1.truncate(120);
    drop(games);
    (tab, sound)
}

#[test]
fn a_backup_warns_of_a_damaged_game_and_a_restore_mends_it() {
    let (tab, sound) = with_a_damaged_game();
    let backup = finish(tab.past.back_up(study::work::for_backup));
    assert_eq!(backup.fault, Some(ArchiveError::Unreadable(1)));
    assert_eq!(Device::default().tab().restore(&backup.files[0]).games, 19);

    let restored = tab.restore(&sound);
    assert_eq!((restored.games, restored.known), (1, 19));
    assert_eq!(
        finish(tab.past.back_up(study::work::for_backup)).fault,
        None
    );
}

#[test]
fn a_damaged_game_can_be_deleted_and_brought_back_as_it_was() {
    let (tab, _) = with_a_damaged_game();
    let before = tab.device.games.borrow().clone();
    let damaged = tab
        .list()
        .into_iter()
        .find(|it| finish(tab.past.load(it)).is_err());
    let deleted = finish(tab.past.delete(&damaged.unwrap())).unwrap();
    assert_eq!(tab.list().len(), 19);
    finish(tab.past.undelete(&deleted)).unwrap();
    assert_eq!(*tab.device.games.borrow(), before);
}
