"""Sums across the ranks of torch.distributed, each the exact sum rounded once.

    all_reduce(tensor)                                  # as torch.distributed's
    model.register_comm_hook(None, all_reduce_hook)     # for DistributedDataParallel
    layer = RowParallelLinear(linear)                   # one result for any number of ranks

They need no `enable`, and work with any back end that has `all_to_all_single`.
"""

from ._all_reduce import Work, all_reduce, all_reduce_hook
from ._linear import (
    ColumnParallelLinear,
    RowParallelLinear,
    column_parallel_linear,
    row_parallel_linear,
)

__all__ = [
    "ColumnParallelLinear",
    "RowParallelLinear",
    "Work",
    "all_reduce",
    "all_reduce_hook",
    "column_parallel_linear",
    "row_parallel_linear",
]
