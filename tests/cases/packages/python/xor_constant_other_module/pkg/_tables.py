__all__ = ["PALETTE"]
PALETTE = b"qshou)&idmmn&("
