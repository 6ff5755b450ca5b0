; minimized, reaches 3307bc19
attributes #4 = 
