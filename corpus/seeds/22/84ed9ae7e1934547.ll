; reaches b9b20aa3
target datalayout = 
