"""Chess through python-chess, with a material evaluation.

pip install chess
python examples/play_chess.py                  # you play White; type moves such as e4 or Nf3
python examples/play_chess.py --self-play --plies 10
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable

from search.games import WeightedSum, best_move

try:
    import chess
except ImportError:
    sys.exit("This example needs python-chess: pip install chess")

MATE = 1000
PIECE_VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}


class Position:
    """A board that is never changed, and so can be hashed."""

    def __init__(self, board: chess.Board) -> None:
        self.board = board
        pieces = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
        rights = board.turn, board.castling_rights, board.ep_square
        self._key = (pieces, board.occupied_co[chess.WHITE], rights)

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._key == other._key


class Chess:
    """White is player 0. Draws that depend on the game's history are left to the caller."""

    bounds = (-MATE, MATE)

    def to_move(self, state: Position) -> int:
        return 0 if state.board.turn == chess.WHITE else 1

    def moves(self, state: Position) -> list[chess.Move]:
        return sorted(state.board.legal_moves, key=state.board.is_capture, reverse=True)

    def play(self, state: Position, move: chess.Move) -> Position:
        board = state.board.copy(stack=False)
        board.push(move)
        return Position(board)

    def utility(self, state: Position) -> int | None:
        board = state.board
        if any(board.legal_moves):
            return 0 if board.is_insufficient_material() else None
        if not board.is_check():
            return 0
        return -MATE if board.turn == chess.WHITE else MATE


def lead_in(piece: chess.PieceType) -> Callable[[Position], int]:
    def lead(state: Position) -> int:
        white, black = (state.board.pieces_mask(piece, side) for side in (chess.WHITE, chess.BLACK))
        return int(white.bit_count() - black.bit_count())

    return lead


material = WeightedSum(
    {chess.piece_name(piece): lead_in(piece) for piece in PIECE_VALUES}, list(PIECE_VALUES.values())
)


def diagram(board: chess.Board) -> str:
    ranks = [f"{8 - index}  {row}" for index, row in enumerate(str(board).splitlines())]
    return "\n".join([*ranks, "", "   " + " ".join(chess.FILE_NAMES)])


def ask(board: chess.Board) -> chess.Move:
    print(f"\n{diagram(board)}\n")
    while True:
        try:
            if move := board.parse_san(input("Your move: ").strip()):
                return move
        except ValueError:
            pass
        print("Choose from", ", ".join(map(board.san, board.legal_moves)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Play chess against the engine.")
    parser.add_argument("--fen", type=chess.Board, default=chess.Board(), help="where to start")
    parser.add_argument("--timeout", type=float, default=1, help="seconds a move (default: 1)")
    parser.add_argument("--self-play", action="store_true", help="the engine plays both sides")
    parser.add_argument("--plies", type=int, help="stop after this many moves")
    arguments = parser.parse_args()
    board, human = arguments.fen, arguments.fen.turn
    if not board.is_valid():
        parser.error("that position cannot arise in a game")
    if not arguments.timeout >= 0:
        parser.error("the timeout must be 0 seconds or more")

    while not board.is_game_over(claim_draw=True) and len(board.move_stack) != arguments.plies:
        if board.turn == human and not arguments.self_play:
            board.push(ask(board))
            continue
        state = Position(board.copy(stack=False))
        decision = best_move(Chess(), state, evaluate=material, timeout=arguments.timeout)
        line = board.variation_san(decision.variation)
        print(f"{board.san(decision.move)}  ({decision.value:+} at depth {decision.depth}: {line})")
        board.push(decision.move)
    print(f"\n{diagram(board)}\nResult: {board.result(claim_draw=True)}")


if __name__ == "__main__":
    try:
        main()
    except EOFError:
        print()
    except KeyboardInterrupt:
        sys.exit(130)
