; minimized, reaches 3307aedf
@"1" = unnamed_addr sanitize_numerical_stability 
