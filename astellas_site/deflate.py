"""The socket's compression (RFC 7692), with no zlib stream kept between messages.

A stream holds about 260 kB for as long as its socket is open. Starting each message from the text that was last sent
compresses nearly as well, and holds 32 kB.
"""

import zlib
from typing import Any

from autobahn.websocket.compress import PerMessageDeflate, PerMessageDeflateOffer, PerMessageDeflateOfferAccept

LEVEL = 6  # 4 takes a quarter less time, and sends an eighth more
LEAST_WORTH_COMPRESSING = 100
MOST_REMEMBERED = 2**15  # all that the format can refer back to
MOST_INFLATED = 2**20 + 1  # just past Daphne's limit on a message, which older Autobahns check only before inflating
END_OF_FLUSH = b"\x00\x00\xff\xff"  # which the protocol leaves out


def accept(offers: list[Any]) -> PerMessageDeflateOfferAccept | None:
    for offer in offers:
        if isinstance(offer, PerMessageDeflateOffer) and offer.accept_no_context_takeover:
            return PerMessageDeflateOfferAccept(offer, request_no_context_takeover=True)  # type: ignore[no-untyped-call]
    return None


class LeanDeflate(PerMessageDeflate):
    sent = b""

    def start_compress_message(self) -> None:
        self.outgoing = b""

    def compress_message_data(self, data: bytes) -> bytes:
        self.outgoing += data
        return b""

    def end_compress_message(self) -> bytes:
        message, self.outgoing = self.outgoing, b""
        stream = zlib.compressobj(LEVEL, wbits=-self.server_max_window_bits, zdict=self.sent)
        if not self.server_no_context_takeover:
            self.sent = (self.sent + message)[-MOST_REMEMBERED:]
        return (stream.compress(message) + stream.flush(zlib.Z_SYNC_FLUSH)).removesuffix(END_OF_FLUSH)

    def start_decompress_message(self) -> None:
        self.incoming, self.room_left = zlib.decompressobj(-zlib.MAX_WBITS), MOST_INFLATED

    def decompress_message_data(self, data: bytes, max_output_len: int | None = None) -> bytes:
        """What is too long or damaged comes out cut short, and is then refused like any such message."""
        try:
            inflated = self.incoming.decompress(data, self.room_left) if self.room_left else b""
        except zlib.error:
            inflated, self.room_left = b"", 0
        self.room_left -= len(inflated)
        return inflated

    def end_decompress_message(self) -> None:
        del self.incoming
