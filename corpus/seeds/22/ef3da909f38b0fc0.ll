; reaches b9b25de2
@"" = ifunc void ()
@user2 = global ptr @0
