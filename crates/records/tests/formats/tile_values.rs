//! Boards as numbers, alone and in a GNOME save.

use game::{Board, Origin, Position, ReplayError, tile_value};
use proptest::prelude::*;
use records::formats::import::{Format, Place, Refusal};
use testkit::{any_board, board, cases};

use crate::files::{open_game, opened, opened_game};

fn write(board: &Board, between: &str, empty: &str) -> String {
    let cell = |rank| {
        if rank == 0 {
            empty.into()
        } else {
            tile_value(rank).to_string()
        }
    };
    let cells: Vec<String> = board.ranks().map(cell).collect();
    let rows = cells.chunks(board.size().cols().into());
    rows.map(|row| row.join(between) + "\n").collect()
}

#[track_caller]
fn reading(text: &str) -> (Format, Board) {
    let read = opened_game(text);
    (read.format, *read.session.game.board())
}

#[test]
fn values_are_read_however_they_are_laid_out() {
    for text in [
        "2 4 1024 2 / 0 0 2 4 / 0 0 0 16 / 0 0 0 0",
        "2 4 1024 2 | 0 0 2 4 | 0 0 0 16 | 0 0 0 0",
        "2 4 1024 2 0 0 2 4 0 0 0 16 0 0 0 0",
        "   2  4 1024  2\n   .  .    2  4\n   .  .    . 16\n   .  .    .  .\n",
        "2 4 1024 2\n__ __ 2 4\n__ __ __ 16\n__ __ __ __",
        "| 2 | 4 | 1024 | 2 |\n| __ | __ | 2 | 4 |\n| __ | __ | __ | 16 |\n| __ | __ | __ | __ |",
        "2 4 1024 > 2 <\n0 0 2 4\n0 0 0 16\n0 0 0 0",
        "> 2 < 4 1024 2\n0 0 [2] 4\n0 0 0 *16*\n0 0 0 0",
        "|2|4|1024|2|\n| | |> 2 <|4|\n| | | |16|\n| | | | |",
        "[2, 4, 1024, 2]\n[0, 0, 2, 4]\n[0, 0, 0, 16]\n[0, 0, 0, 0]",
        "2 4 1024 2/. . 2 4/. . . 16/. . . .",
        "2 4 1024 2\n- - 2 4\n\n- - - 16\n- - - -",
        "2\t4\t1,024\t2\r\n\t\t2\t4\r\n\t\t\t16\r\n\t\t\t\r\n",
        "2,4,\"1,024\",2\n,,2,4\n,,,16\n,,,\n",
        "2;4;1.024;2\n;;2;4\n;;;16\n;;;",
        "\"2\",\"4\",\"1024\",\"2\"\n\"\",\"\",\"2\",\"4\"\n\"\",\"\",\"\",\"16\"\n\"\",\"\",\"\",\"\"",
        ",,,,,\n,2.0,4.0,1024.0,2.0,\n,0,0,2,4,\n,0,0,0,16,\n,0,0,0,0,\n",
        "2E+00,4,1.024E+03,2\n0,0,2,4\n0,0,0,16\n0,0,0,0",
        "２，４，１０２４，２\n0，0，2，4\n0，0，0，16\n0，0，0，0",
        "2, 4, 1024, 2,\n0, 0, 2, 4,\n0, 0, 0, 16,\n0, 0, 0, 0",
        "|2|4|1024|2|\n|---|---|---|---|\n| | |2|4|\n| | | |**16**|\n| | | | |",
        "| | | | |\n|---|---|---|---|\n|2|4|1024|2|\n| | |2|4|\n| | | |16|\n| | | | |",
        "+--+\n|2|4|1024|2|\n+--+\n| | |2|4|\n+--+\n| | | |16|\n+--+\n| | | | |\n+--+",
        "┌──┐\n│2│4│1024│2│\n├─┼─┤\n│ │ │2│4│\n│ │ │ │16│\n│ │ │ │ │\n└──┘",
        "[[2,4,1024,2],[0,0,2,4],[null,null,null,16],[0,0,0,0]]",
        "[\n\t[2, 4, 1024, 2],\n\t[0, 0, 2, 4],\n\t[0, 0, 0, 16],\n\t[0, 0, 0, 0],\n]",
        "array([[2 4 1024 2]\n [0 0 2 4]\n [0 0 0 16]\n [0 0 0 0]])",
        "{{2,4,1024,2},{0,0,2,4},{0,0,0,16},{0,0,0,0}}",
        "[2 4 1024 2; 0 0 2 4; 0 0 0 16; 0 0 0 0]",
        "const board = [2,4,1024,2,0,0,2,4,0,0,0,16,0,0,0,0];",
        "[\n2,\n4,\n1024,\n2,\n0,\n0,\n2,\n4,\n0,\n0,\n0,\n16,\n0,\n0,\n0,\n0\n]",
        "{\"grid\": [[2,4,1024,2],[0,0,2,4],[0,0,0,16],[0,0,0,0]], \"score\": 8}",
        "2048\n2 4 1024 2\n0 0 2 4\n0 0 0 16\n0 0 0 0\nScore: 9000\n\nCall 555 0100",
        "A\tB\tC\tD\n2\t4\t1024\t2\n0\t0\t2\t4\n0\t0\t0\t16\n0\t0\t0\t0",
        "is 2 4 1024 2 / 0 0 2 4 / 0 0 0 16 / 0 0 0 0 any good?",
        "My board: 2 4 1024 2 / 0 0 2 4 / 0 0 0 16 / 0 0 0 0",
        "2 4 1024 2 / 0 0 2 4 / 0 0 0 16 / 0 0 0 0.",
    ] {
        assert_eq!(
            reading(text),
            (Format::TileValues, board("12a1 0012 0004 0000")),
            "{text}"
        );
    }
}

#[test]
fn a_spreadsheet_keeps_its_blank_first_row_and_may_lose_its_last_tabs() {
    assert_eq!(reading("\t\t\n\t2\t\n4").1, board("000 010 200"));
}

#[test]
fn a_blank_column_is_no_margin_of_a_square_board() {
    assert_eq!(reading("2,4,\n0,0,\n0,16,").1, board("120 000 040"));
}

#[test]
fn a_text_that_could_be_values_or_a_code_gives_both() {
    let read = opened_game("2 4 8 2 / 0 0 2 4 / 0 0 0 2 / 0 0 0 0");
    assert_eq!(
        (read.format, *read.session.game.board()),
        (Format::TileValues, board("1231 0012 0001 0000"))
    );
    assert_eq!(read.session.details.origin, Origin::Practice);
    assert_eq!(
        read.other_reading,
        Some((Format::BoardCode, open_game("2482002400020000")))
    );

    let read = opened_game("2048 1024 2048 1024");
    assert_eq!(
        (read.format, read.other_reading.unwrap().0),
        (Format::BoardCode, Format::TileValues)
    );
    for certain in ["2 4 / 0 16", "2482002400020000", "1 2 / 0 0"] {
        assert_eq!(opened_game(certain).other_reading, None, "{certain}");
    }
}

#[test]
fn one_slip_among_values_is_named_and_the_code_is_offered() {
    for (text, slip, code) in [
        (
            "2 4 8 3\n0 0 2 4\n0 0 0 2\n0 0 0 0",
            "3",
            "2483 0024 0002 0000",
        ),
        ("2 4 8 1 / 0 0 2 4 / 0 0 0 2", "1", "2481 0024 0002"),
        ("2 6 / 0 0", "6", "26 00"),
        ("16 32 / 64 17", "17", "16 32 64 17"),
    ] {
        assert_eq!(
            opened(text),
            Err(Refusal::SlipOrCode(slip.into(), board(code)))
        );
    }
    let exponents = "1 2 3 1\n0 0 1 2\n0 0 0 1\n0 0 0 0";
    assert_eq!(
        reading(exponents),
        (Format::BoardCode, board("1231 0012 0001 0000"))
    );
}

#[test]
fn a_field_reads_a_board_as_an_import_does_and_a_bare_code_at_its_own_size() {
    let read = |text, rows| records::formats::import::board(text, Some(testkit::size(rows)));
    let values = "2 4 8 2 / 0 0 2 4 / 0 0 0 2 / 4 0 0 8";
    assert_eq!(read(values, "4x4"), Ok(board("1231 0012 0001 2003")));
    assert_eq!(read("00123004562a987", "4x4"), Err(Refusal::CellCount(15)));
    assert_eq!(read("23451679", "4x2"), Ok(board("23 45 16 79")));
    assert_eq!(read("23451679", "4x4"), Ok(board("2345 1679")));
}

#[test]
fn codes_of_8_and_12_cells_have_four_columns() {
    for (code, rows) in [
        ("23451679", "2345 1679"),
        ("421030002000", "4210 3000 2000"),
    ] {
        for place in [
            "",
            "https://2048verse.com/p/",
            "2048verse.com/practice?code=",
        ] {
            assert_eq!(
                reading(&format!("{place}{code}")),
                (Format::BoardCode, board(rows))
            );
        }
        assert_eq!(
            opened(format!("https://example.org/post/{code}")),
            Err(Refusal::LinkWithoutGame)
        );
        assert!(matches!(
            opened(format!("#board={code}")),
            Err(Refusal::Link(_))
        ));
    }
}

#[test]
fn a_wrong_board_is_refused_with_its_cause() {
    let not_a_tile = |text: &str| Refusal::NotATile(text.into());
    for (text, cause) in [
        ("2 4 8 16\n0 0 2\n0 0 0 0", Refusal::UnevenRow(2)),
        ("2 4 8 2\n0 0 2 4\n0 0 2\n0 0 0 0 2", Refusal::UnevenRow(3)),
        ("2 4 8 16\n0 0 2 4\n0 0 x 2\n0 0 0 0", not_a_tile("x")),
        ("2,4,8\n0,n/a,0\n0,0,2", not_a_tile("n/a")),
        ("2 4 8 2\n0 0 2 4\nx y z 2\n0 0 0 0", not_a_tile("x")),
        ("2 4 8 2\n0 0 2 4\n0 0 0 2\n2", Refusal::UnevenRow(4)),
        ("[[2,4,8,2],[0,0,2,4],[0,0,0,2],[0,0", Refusal::CutShort),
        ("2 4 / 0 2047", not_a_tile("2047")),
        ("2 4 / 0 68719476736", not_a_tile("68719476736")),
        ("2 4\n0 0\n-----\n2 4\n0 2", Refusal::SeveralGames),
        ("2 4 8 16 32", Refusal::CellCount(5)),
        ("0 0 / 0 0", ReplayError::NoTiles.into()),
        (&"2 16\n".repeat(9), Refusal::Size("9x2".into())),
        (
            "2 4 8\n0 0 0\n0 0 0\n\n2 2 8\n0 0 0\n0 0 0",
            Refusal::SeveralGames,
        ),
    ] {
        assert_eq!(opened(text), Err(cause), "{text}");
    }
}

#[test]
fn a_gnome_save_has_its_size_and_score() {
    for (text, rows, score) in [
        ("2 3\n8 2 0\n0 0 4\n20\n", "310 002", 20),
        ("2 3\n8 2 0\n0 0 4\n", "310 002", 20),
        ("2 2\n2 0\n0 4\n4\n", "10 02", 4),
    ] {
        let read = opened_game(text);
        let board = board(rows);
        assert_eq!(
            (read.format, read.session.game.position()),
            (Format::Gnome, Position { board, score })
        );
        assert_eq!(read.session.details.origin, Origin::Imported);
    }
    assert_eq!(
        reading("2 2\n2 0\n0 4\n"),
        (Format::TileValues, board("11 10 02"))
    );
}

#[test]
fn a_damaged_gnome_save_is_refused_with_its_cause() {
    for (text, cause) in [
        ("3 3\n8 2 0\n0 0 4\n", Refusal::CutShort),
        ("1 3\n8 2 0\n16\n", Refusal::Size("1x3".into())),
        ("2 3\n8 2 0\n0 0 6\n20\n", Refusal::NotATile("6".into())),
        (
            "2 3\n8 2 0\n0 0 4\n0 0 4\n",
            Refusal::Damaged(Place::Field("score")),
        ),
    ] {
        assert_eq!(opened(text), Err(cause), "{text}");
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn any_board_is_read_from_its_values(
        board in any_board(),
        layout in prop::sample::select(&[(" ", "0"), (" ", "."), ("\t", ""), (",", ""), ("; ", "0"), (" | ", "_")][..]),
    ) {
        prop_assert_eq!(reading(&write(&board, layout.0, layout.1)), (Format::TileValues, board));
    }

    #[test]
    fn any_gnome_save_is_read(board in any_board(), score: u64) {
        let size = board.size();
        let text = format!("{} {}\n{}{score}\n", size.rows(), size.cols(), write(&board, " ", "0"));
        prop_assert_eq!(open_game(text).game.position(), Position { board, score });
    }
}
