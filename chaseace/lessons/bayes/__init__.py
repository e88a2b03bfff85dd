"""Lesson 9: What did that swap tell me?"""
