"""Usage: with_decimal.py hanoi3|rings N. Prints the answer with Python's decimal module."""

import decimal
import sys

decimal.setcontext(decimal.Context(prec=decimal.MAX_PREC, Emax=decimal.MAX_EMAX))
n = int(sys.argv[2])
print(decimal.Decimal(2) ** (n + 1) // 3 if sys.argv[1] == "rings" else decimal.Decimal(3) ** n - 1)
