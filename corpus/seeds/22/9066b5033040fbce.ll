; minimized, reaches 61cf8367 61cf83cc
target datalayout = "e-pu8(heap%n9223372036854775809):64:64-ni:2:4:6:8:10:11:12:13:14"
