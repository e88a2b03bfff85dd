"""Lesson 7: What did that swap tell me?"""
