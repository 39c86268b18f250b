"""Compiles the inner loops of the `hard` players with Numba.

Numba renews a cached function only when that function's own file changes. So a compiled function
calls none from another file, and takes anything tunable as an argument.
"""

# Numba has no annotations.
# mypy: allow-untyped-calls

import logging
import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any, ParamSpec, TypeVar, cast

import numpy as np
from numba import njit
from numba.core.caching import CompileResultCacheImpl, FunctionCache
from numba.core.serialize import dumps
from numpy.typing import NDArray

log = logging.getLogger(__name__)

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Indices = NDArray[np.uint8]
"""Unsigned, which spares each look-up the test for a negative index."""

_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result")


def compiled(function: Callable[_Parameters, _Result]) -> Callable[_Parameters, _Result]:
    dispatcher: Any = njit(function, error_model="numpy", forceinline=True)
    # Raised when neither the install directory nor the user's cache can be written.
    with suppress(RuntimeError):
        dispatcher._cache = _RebuildingCache(function)  # What `cache=True` sets.
    return cast(Callable[_Parameters, _Result], dispatcher)


class _Checksummed(CompileResultCacheImpl):
    """Damaged machine code would crash the process. zlib's checksum makes it an exception."""

    def reduce(self, result: Any) -> bytes:
        return zlib.compress(dumps(super().reduce(result)))

    def rebuild(self, context: Any, saved: bytes) -> Any:
        return super().rebuild(context, pickle.loads(zlib.decompress(saved)))


class _RebuildingCache(FunctionCache):
    """Numba's own cache raises on a damaged file at every call, and on a full disk."""

    _impl_class = _Checksummed

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # Unpickling damaged bytes can raise anything.
            log.warning("Rebuilding a damaged file in Numba's cache, %s", self.cache_path)
            try:
                self.flush()
            except OSError:
                self.disable()
            return None

    def save_overload(self, signature: Any, result: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, result)
