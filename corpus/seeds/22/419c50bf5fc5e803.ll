; minimized, reaches 61cf3a74 61cf6594
target datalayout = "e-i1:64-i128:8:128-i24:32"
